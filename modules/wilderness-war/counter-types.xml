<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of leader and unit: their ratings, and how they are drawn. -->
<part>
  <property id="class" values="leader regular provincial light-infantry militia indian coureurs ranger"/>
  <property id="strength" holds="integer" shown-as="rating tally" on-face="front"/>
  <property id="reduced-strength" name="Strength" holds="integer" shown-as="rating tally" on-face="reduced"/>
  <property id="initiative" holds="integer" shown-as="rating"/>
  <property id="command" holds="integer" shown-as="rating rank"/>
  <property id="tactics" holds="integer" shown-as="rating"/>
  <property id="movement" holds="integer" shown-as="rating"/>
  <!-- 5.52: once eliminated, it can enter play again. -->
  <property id="returns" holds="flag"/>
  <!-- 5.54: the column of the Provincial limits that it counts against. On a space, whose Department it is in. -->
  <property id="colonies" values="northern southern"/>
  <property id="settlement" holds="place"/>
  <!-- 5.534: joins a force only with this leader, and then uses no Command. -->
  <property id="needs-leader" holds="piece"/>
  <!-- The year in which a leader who is set aside joins the pool. -->
  <property id="joins-pool" holds="integer"/>
  <property id="inside" name="Inside the fort" holds="flag" changeable="yes" lasts="until-moved"/>
  <!-- The band across a unit: its colour, its words, and its picture in art/counters. -->
  <property id="band"/>
  <property id="caption"/>
  <property id="emblem"/>
  <!-- For a leader whose name is too long to read with the whole map in view. -->
  <property id="short-name"/>

  <!-- The French are light with round corners, the British dark with square ones. -->
  <type id="counter" width="54" height="54">
    <layer when="owner=" shape="rect" fill="#d3cab4"/>
    <layer when="owner=french" shape="rect" width="52" height="52" radius="9" fill="#cfdff6" stroke="#24498c"
           stroke-width="2"/>
    <layer when="owner=british" shape="rect" width="53" height="53" fill="#a92a22" stroke="#3c0f0b" stroke-width="1"/>
  </type>

  <type id="leader" extends="counter" class="leader" movement="6" pool="not-used">
    <group shape="rect" width="50" height="20">
      <layer when="owner=french" fill="white"/>
      <layer when="owner=british" fill="#4a100c"/>
    </group>
    <group shape="rect" width="50" height="1" fill="#d9a520">
      <layer y="-10"/>
      <layer y="10"/>
    </group>
    <layer image="art/counters/leader-{owner}.svg" y="-18" width="43" height="15"/>
    <layer when="inside=yes" image="art/counters/inside.svg"/>
    <group font="Roboto Condensed" bold="yes" width="50" height="20">
      <group text="{name}" size="13">
        <layer when="zoom=near owner=french" colour="#14284f"/>
        <layer when="zoom=near owner=british" colour="white"/>
      </group>
      <group size="18">
        <layer when="zoom=far short-name= owner=french" text="{name}" colour="#0c1833"/>
        <layer when="zoom=far short-name= owner=british" text="{name}" colour="white"/>
        <layer when="zoom=far owner=french" text="{short-name}" colour="#0c1833"/>
        <layer when="zoom=far owner=british" text="{short-name}" colour="white"/>
      </group>
      <group text="{initiative}-{command}-{tactics}" y="16" size="14">
        <layer when="owner=french" colour="#14284f"/>
        <layer when="owner=british" colour="#ffe9a8"/>
      </group>
    </group>
  </type>

  <type id="unit" extends="counter" faces="front reduced" emblem="tricorne">
    <group when="zoom=far" y="-13">
      <layer shape="rect" width="40" height="22" radius="3" fill="{band}" stroke="#70000000" stroke-width="1"/>
      <layer image="art/counters/{emblem}.svg" width="33" height="22"/>
    </group>
    <group when="zoom=near" y="-4">
      <layer shape="rect" width="50" height="17" fill="{band}"/>
      <layer image="art/counters/{emblem}.svg" x="-12" width="25" height="17"/>
      <layer text="{caption}" x="12" width="23" height="18" font="Roboto Condensed" size="7" wrap="yes"
             colour="#1d1a14"/>
    </group>
    <layer when="zoom=far face=reduced" image="art/counters/reduced.svg" y="12" height="28"/>
    <layer when="zoom=near face=reduced" image="art/counters/reduced.svg" y="15" height="23"/>
    <group image="art/counters/badge-{owner}.svg" y="15" width="10" height="10">
      <layer when="zoom=near face=front" x="-19"/>
      <layer when="zoom=near face=front" x="19"/>
    </group>
    <layer when="inside=yes" image="art/counters/inside.svg"/>
    <group font="Roboto Condensed" bold="yes">
      <group text="{name}" y="-19" width="46" height="12" size="10">
        <layer when="zoom=near owner=french" colour="#14284f"/>
        <layer when="zoom=near owner=british" colour="white"/>
      </group>
      <group y="12" size="28">
        <layer when="zoom=far face=front owner=french" text="{strength}-{movement}" colour="#0c1833"/>
        <layer when="zoom=far face=front owner=british" text="{strength}-{movement}" colour="white"/>
        <layer when="zoom=far face=reduced" text="{reduced-strength}-{movement}" size="26" colour="#1d1a14"/>
      </group>
      <group y="15" size="20">
        <layer when="zoom=near face=front owner=french" text="{strength}-{movement}" colour="#14284f"/>
        <layer when="zoom=near face=front owner=british" text="{strength}-{movement}" colour="white"/>
        <layer when="zoom=near face=reduced" text="{reduced-strength}-{movement}" y="16" size="18" colour="#1d1a14"/>
      </group>
    </group>
  </type>

  <group extends="unit" class="regular" movement="4" band="#f4f0e4">
    <type id="regular" strength="3" reduced-strength="2" caption="Regular"/>
    <type id="royal-american" name="Royal American" strength="4" reduced-strength="3" caption="Royal Am."
          emblem="mitre"/>
    <type id="highland" strength="4" reduced-strength="3" caption="Highland" emblem="bonnet"/>
    <type id="marine-detachment" name="Marine Detachment" strength="1" reduced-strength="0" caption="Regular"
          emblem="anchor"/>
  </group>

  <group extends="unit" returns="yes" strength="2" reduced-strength="1">
    <type id="light-infantry" name="Light Infantry" class="light-infantry" movement="6" band="#ddd29a"
          caption="Light Inf." emblem="light-cap"/>
    <type id="northern-provincial" name="Northern Provincial" class="provincial" colonies="northern" movement="4"
          band="#e8b9ad" caption="N. Prov." emblem="drum"/>
    <type id="southern-provincial" name="Southern Provincial" class="provincial" colonies="southern" movement="4"
          band="#efce98" caption="S. Prov." emblem="drum"/>
    <type id="ranger" name="Rangers" class="ranger" movement="6" band="#9fcb8a" caption="Rangers" emblem="powder-horn"/>
  </group>

  <type id="coureurs" name="Coureurs des bois" extends="unit" class="coureurs" strength="1" reduced-strength="0"
        movement="6" band="#9fcb8a" caption="Coureurs" emblem="canoe"/>
  <type id="militia" extends="unit" class="militia" returns="yes" strength="1" reduced-strength="1" movement="0"
        band="#cfc6b0" caption="Militia" emblem="pitchfork"/>

  <type id="indian" extends="unit" class="indian" returns="yes" strength="1" reduced-strength="0" movement="6"
        caption="Indian" emblem="feathers"/>
  <group extends="indian">
    <type id="northern-indian" name="Northern Indians" band="#9cc4f0" caption="Northern Indian"/>
    <type id="western-indian" name="Western Indians" band="#f5b36b" caption="Western Indian"/>
    <type id="far-indian" name="Indians of the Pays d'en Haut" band="#c9b3d9" caption="Pays d’en Haut"/>
    <type id="iroquois" band="#c4c4c4" caption="Iroquois"/>
    <type id="mohawk" band="#f09a92"/>
    <type id="cherokee" band="#8fd4b0"/>
  </group>
</part>
