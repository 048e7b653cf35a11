<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of leader and unit: their ratings, and how they are drawn. -->
<part>
  <property id="class" values="leader regular provincial light-infantry militia indian coureurs ranger"/>
  <property id="strength" holds="integer" shown-as="rating tally" on-face="front"/>
  <property id="reduced-strength" name="Strength" holds="integer" shown-as="rating tally" on-face="reduced"/>
  <property id="movement" holds="integer" shown-as="rating"/>
  <property id="initiative" holds="integer" shown-as="rating"/>
  <property id="command" holds="integer" shown-as="rating rank"/>
  <property id="tactics" holds="integer" shown-as="rating"/>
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
  <!-- The band across a unit: its colour and its words. -->
  <property id="band"/>
  <property id="caption"/>

  <type id="counter" width="54" height="54">
    <layer shape="rect" radius="4" fill="{owner-colour}" stroke="#1d1a14" stroke-width="1"/>
    <layer when="inside=yes" shape="rect" width="51" height="51" stroke="#ffd84a" stroke-width="4" dash="1"/>
  </type>

  <type id="leader" extends="counter" class="leader" movement="6" pool="not-used">
    <layer shape="rect" y="-11" width="48" height="24" radius="3" fill="#fbf3d5"/>
    <layer text="{name}" y="-11" width="46" height="22" size="13" bold="yes" colour="#1d1a14"/>
    <layer text="{initiative}-{command}-{tactics}" y="14" width="50" height="22" size="18" bold="yes" colour="white"/>
  </type>

  <type id="unit" extends="counter" faces="front reduced">
    <layer text="{name}" y="-19" width="50" height="13" size="10" colour="white"/>
    <layer shape="rect" y="-5" width="48" height="12" fill="{band}"/>
    <layer text="{caption}" y="-5" width="46" height="12" size="9" colour="#1d1a14"/>
    <layer when="face=front" text="{strength}-{movement}" y="14" width="50" height="24" size="21" bold="yes"
           colour="white"/>
    <layer when="face=reduced" shape="rect" y="14" width="48" height="21" fill="white"/>
    <layer when="face=reduced" text="{reduced-strength}-{movement}" y="14" width="50" height="24" size="21"
           bold="yes" colour="{owner-colour}"/>
  </type>

  <group extends="unit" class="regular" movement="4" band="#f4f0e4">
    <type id="regular" strength="3" reduced-strength="2" caption="Regular"/>
    <type id="royal-american" name="Royal American" strength="4" reduced-strength="3" caption="Royal Am."/>
    <type id="highland" strength="4" reduced-strength="3" caption="Highland"/>
    <type id="marine-detachment" name="Marine Detachment" strength="1" reduced-strength="0" caption="Regular"/>
  </group>

  <group extends="unit" returns="yes" strength="2" reduced-strength="1">
    <type id="light-infantry" name="Light Infantry" class="light-infantry" movement="6" band="#ddd29a"
          caption="Light Inf."/>
    <type id="northern-provincial" name="Northern Provincial" class="provincial" colonies="northern" movement="4"
          band="#e8b9ad" caption="N. Prov."/>
    <type id="southern-provincial" name="Southern Provincial" class="provincial" colonies="southern" movement="4"
          band="#efce98" caption="S. Prov."/>
    <type id="ranger" name="Rangers" class="ranger" movement="6" band="#9fcb8a" caption="Rangers"/>
  </group>

  <type id="coureurs" name="Coureurs des bois" extends="unit" class="coureurs" strength="1" reduced-strength="0"
        movement="6" band="#9fcb8a" caption="Coureurs"/>
  <type id="militia" extends="unit" class="militia" returns="yes" strength="1" reduced-strength="1" movement="0"
        band="#cfc6b0" caption="Militia"/>

  <type id="indian" extends="unit" class="indian" returns="yes" strength="1" reduced-strength="0" movement="6"
        caption="Indian"/>
  <group extends="indian">
    <type id="northern-indian" name="Northern Indians" band="#9cc4f0"/>
    <type id="western-indian" name="Western Indians" band="#f5b36b"/>
    <type id="far-indian" name="Indians of the Pays d'en Haut" band="#c9b3d9"/>
    <type id="iroquois" band="#c4c4c4"/>
    <type id="mohawk" band="#f09a92"/>
    <type id="cherokee" band="#8fd4b0"/>
  </group>
</part>
