<?xml version="1.0" encoding="UTF-8"?>
<!-- Markers are created as they are needed (3.3). Each kind has its own spot beside the counters of a space. -->
<part>
  <type id="marker" width="34" height="34" addable="yes"/>

  <group extends="marker" stack-x="-42" stack-y="-24">
    <type id="stockade">
      <layer image="art/markers/stockade-{owner}.svg"/>
    </type>
    <type id="fort" faces="finished unfinished" width="44" height="44">
      <layer when="face=finished" image="art/markers/fort-{owner}.svg"/>
      <layer when="face=unfinished" image="art/markers/fort-unfinished-{owner}.svg"/>
    </type>
    <!-- On a fortress held by the side to which it was originally enemy. -->
    <type id="captured" name="Captured fortress">
      <layer image="art/markers/captured-{owner}.svg"/>
    </type>
  </group>

  <group extends="marker" stack-x="-46" stack-y="14">
    <type id="siege" faces="level-0 level-1 level-2">
      <layer image="art/markers/siege.svg"/>
      <group y="6" font="Roboto Condensed" size="20" bold="yes" colour="#1d1a14">
        <layer when="face=level-0" text="0"/>
        <layer when="face=level-1" text="1"/>
        <layer when="face=level-2" text="2"/>
      </group>
    </type>
    <type id="fieldworks">
      <layer image="art/markers/fieldworks.svg"/>
    </type>
  </group>

  <group extends="marker" stack-x="46" stack-y="-22">
    <type id="raided" name="Raided marker">
      <layer image="art/markers/raided-{owner}.svg"/>
    </type>
    <type id="amphib" name="Amphib marker" owner="british">
      <layer image="art/markers/amphib.svg"/>
    </type>
  </group>

  <type id="allied" name="Allied marker" extends="marker" width="28" height="28" stack-x="44" stack-y="16">
    <layer image="art/markers/allied-{owner}.svg"/>
  </type>
</part>
