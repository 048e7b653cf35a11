<?xml version="1.0" encoding="UTF-8"?>
<!-- Markers are created as they are needed (3.3). Each kind has its own spot beside the counters of a space. -->
<part>
  <type id="marker" width="34" height="34" addable="yes"/>

  <group extends="marker" stack-x="-42" stack-y="-24">
    <type id="stockade">
      <layer shape="ellipse" width="30" height="30" fill="{owner-colour}" stroke="#1d1a14" stroke-width="3" dash="1"/>
      <layer text="S" size="17" bold="yes" colour="white"/>
    </type>
    <type id="fort" faces="finished unfinished" width="44" height="44">
      <layer when="face=finished" shape="star" fill="{owner-colour}" stroke="#1d1a14" stroke-width="1"/>
      <layer when="face=finished" text="F" size="17" bold="yes" colour="white"/>
      <layer when="face=unfinished" shape="star" fill="white" stroke="{owner-colour}" stroke-width="2"/>
      <layer when="face=unfinished" text="½" size="17" bold="yes" colour="{owner-colour}"/>
    </type>
    <!-- On a fortress held by the side to which it was originally enemy. -->
    <type id="captured" name="Captured fortress">
      <layer shape="rect" radius="3" fill="{owner-colour}" stroke="#1d1a14" stroke-width="1"/>
      <layer text="Held" width="32" size="12" bold="yes" colour="white"/>
    </type>
  </group>

  <group extends="marker" stack-x="-46" stack-y="14">
    <type id="siege" faces="level-0 level-1 level-2">
      <layer shape="rect" radius="3" fill="#ffd84a" stroke="#1d1a14" stroke-width="1"/>
      <layer text="Siege" y="-9" width="32" height="12" size="10" colour="#1d1a14"/>
      <group y="6" height="20" size="19" bold="yes" colour="#1d1a14">
        <layer when="face=level-0" text="0"/>
        <layer when="face=level-1" text="1"/>
        <layer when="face=level-2" text="2"/>
      </group>
    </type>
    <type id="fieldworks">
      <layer shape="rect" radius="3" fill="#8a6d42" stroke="#1d1a14" stroke-width="1"/>
      <layer text="Field works" wrap="yes" width="32" size="10" bold="yes" colour="white"/>
    </type>
  </group>

  <group extends="marker" stack-x="46" stack-y="-22">
    <type id="raided" name="Raided marker">
      <layer shape="diamond" width="40" height="40" fill="{owner-colour}" stroke="#f08a1d" stroke-width="3"/>
      <layer text="Raid" width="30" size="11" bold="yes" colour="white"/>
    </type>
    <type id="amphib" name="Amphib marker" owner="british">
      <layer shape="rect" radius="3" fill="#1f6f7a" stroke="#1d1a14" stroke-width="1"/>
      <layer text="Amph" width="32" size="11" bold="yes" colour="white"/>
    </type>
  </group>

  <type id="allied" name="Allied marker" extends="marker" width="28" height="28" stack-x="44" stack-y="16">
    <layer shape="triangle" fill="{owner-colour}" stroke="#1d1a14" stroke-width="1"/>
    <layer text="A" y="5" size="13" bold="yes" colour="white"/>
  </type>
</part>
