<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Only combat units have strength. A counter stands for any number of points, and makes change. -->
  <property id="strength" holds="integer" changeable="yes" divisible="yes" shown-as="rating tally"/>
  <property id="units" holds="integer" changeable="yes" divisible="yes" shown-as="rating"/>
  <!-- Rule 1. -->
  <property id="regular" holds="flag"/>
  <property id="code"/>
  <property id="emblem"/>
  <property id="paint"/>

  <!-- The sides differ by more than colour: the British have square corners, the French round ones. -->
  <type id="counter" width="66" height="66" pool="out-of-play">
    <group shape="rect" width="63" height="63" fill="{paint}" stroke="{owner-colour}" stroke-width="3">
      <layer radius="15"/>
      <layer when="owner=british"/>
    </group>
    <layer image="art/{emblem}.svg" y="-16" width="36" height="24"/>
    <group font="Roboto Condensed" bold="yes" colour="white" y="14" width="58" height="32" size="29">
      <layer when="units=" text="{strength} {code}"/>
      <layer when="strength=" text="{units} {code}"/>
    </group>
  </type>
  <group extends="counter" addable="yes">
    <group strength="1">
      <type id="br" name="British Regulars" code="BR" owner="british" emblem="foot" paint="#b0322b" regular="yes"/>
      <type id="bc" name="British Colonials" code="BC" owner="british" emblem="foot" paint="#2f6b3a" regular="yes"/>
      <type id="fr" name="French Regulars" code="FR" owner="french" emblem="foot" paint="#24498c" regular="yes"/>
      <type id="cm" name="Canadian Militia" code="CM" owner="french" emblem="militia" paint="#b85c12"/>
      <type id="indians" code="I" emblem="indians" paint="#b85c12"/>
    </group>
    <group units="1" paint="#5d5546">
      <type id="artillery" code="A" emblem="artillery"/>
      <type id="supply" code="S" emblem="supply"/>
      <type id="bateaux" code="B" emblem="bateau"/>
    </group>
  </group>
  <type id="fort" width="44" height="44" stack-x="-44" stack-y="-36">
    <layer image="art/fort.svg"/>
    <layer when="owner=british" shape="rect" width="15" height="15" fill="{owner-colour}"/>
    <layer when="owner=french" shape="ellipse" width="17" height="17" fill="{owner-colour}"/>
  </type>
  <type id="entrenchment" width="44" height="26" stack-x="-46" stack-y="30" addable="yes">
    <layer shape="rect" radius="4" fill="#fbf5e1" stroke="{owner-colour}" stroke-width="3"/>
    <layer text="ΛΛΛ" size="15" bold="yes" colour="#33281c"/>
  </type>

  <!-- Reinforcements. The scenario puts each in the box of its month. -->
  <property id="arrives" holds="place"/>
  <property id="within" name="Within hexes" holds="integer"/>
  <property id="may-wait" holds="flag"/>
  <!-- The strength that must first have stood where it arrives, and whether it has. -->
  <property id="garrison" holds="integer"/>
  <property id="earned" holds="flag" changeable="yes"/>
  <property id="description"/>
  <group owner="british">
    <group type="supply" name="Supply" arrives="EEE37" description="Due at Albany.">
      <piece id="albany-june"/> <piece id="albany-july"/> <piece id="albany-september"/>
    </group>
    <group type="supply" name="Supply" arrives="AAAA45" description="Due at AAAA45.">
      <piece id="river-june"/> <piece id="river-august"/> <piece id="river-october"/>
    </group>
    <piece id="oswego-indians" name="Indians" type="indians" arrives="CCC29" garrison="6"
           description="Due at Oswego, if six British strength points have stood there by the end of June."/>
    <piece id="lake-bateaux" name="Bateaux" type="bateaux" units="2" arrives="GGG36" description="Due at Fort William Henry."/>
  </group>
  <group owner="french">
    <piece id="quebec-indians" name="Indians" type="indians" arrives="YYY43" within="3" may-wait="yes"
           description="Due within three hexes of Quebec. They may be held back."/>
    <group type="supply" name="Supply" arrives="QQQ37" description="Due at Montreal.">
      <piece id="montreal-july"/> <piece id="montreal-september"/>
    </group>
    <group arrives="KKK32" within="3" description="Due within three hexes of Fort Levis.">
      <piece id="levis-militia" name="Canadian Militia" type="cm"/>
      <piece id="levis-indians" name="Indians" type="indians"/>
    </group>
  </group>
</part>
