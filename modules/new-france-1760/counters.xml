<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property id="troops" values="regulars militia indians unknown"/>
  <!-- The towns that a militia unit is called home to. -->
  <property id="homes"/>
  <property id="recalled-to" name="Called home to" holds="place" changeable="yes" shown-as="rating"/>
  <property id="needs-no-supply" name="Needs no supply this winter" holds="flag" changeable="yes"/>
  <property id="emblem"/>
  <property id="code"/>

  <!-- The sides differ by more than colour: the British have square corners, the French round ones. -->
  <type id="unit" width="64" height="64" pool="out-of-play">
    <group shape="rect" width="62" height="62" fill="{owner-colour}" stroke="#1d1a14">
      <layer radius="15"/>
      <layer when="owner=british"/>
    </group>
    <layer image="art/{emblem}.svg" y="-14" width="36" height="24"/>
    <layer text="{code}" y="14" width="56" height="28" font="Roboto Condensed" size="25" bold="yes" colour="white"/>
    <layer when="recalled-to=*" shape="rect" width="58" height="58" stroke="#ffcf3f" stroke-width="5"/>
    <layer when="needs-no-supply=yes" shape="star" x="22" y="-22" width="18" height="18" fill="white" stroke="#1d1a14"/>
  </type>
  <group extends="unit" addable="yes">
    <type id="french-regulars" name="French Regulars" owner="french" troops="regulars" emblem="foot" code="Reg"/>
    <type id="canadian-militia" name="Canadian Militia" owner="french" troops="militia" emblem="militia" code="Can"/>
    <type id="british-regulars" name="British Regulars" owner="british" troops="regulars" emblem="foot" code="Reg"/>
    <type id="indians" troops="indians" emblem="indians" code="Ind"/>
    <type id="bonus" name="Bonus units" troops="unknown" emblem="foot" code="Bonus"/>
    <group owner="british" troops="militia" emblem="militia">
      <type id="new-hampshire-militia" name="New Hampshire Militia" code="NH" homes="portsmouth"/>
      <type id="massachusetts-militia" name="Massachusetts Militia" code="Mass" homes="boston"/>
      <type id="rhode-island-militia" name="Rhode Island Militia" code="RI" homes="providence"/>
      <type id="connecticut-militia" name="Connecticut Militia" code="Conn" homes="hartford new-haven"/>
      <type id="new-york-militia" name="New York Militia" code="NY" homes="new-york"/>
      <type id="new-jersey-militia" name="New Jersey Militia" code="NJ" homes="new-york"/>
      <type id="maryland-militia" name="Maryland Militia" code="Mary" homes="baltimore"/>
      <type id="virginia-militia" name="Virginia Militia" code="Virg" homes="alexandria"/>
      <type id="pennsylvania-militia" name="Pennsylvania Militia" code="Penn" homes="philadelphia"/>
    </group>
  </group>
  <type id="flag" name="Flag" width="44" height="32" faces="french british" stack-x="-62" stack-y="-40" addable="yes">
    <group shape="rect" stroke="#1d1a14">
      <layer when="face=french" fill="#24498c" radius="12"/>
      <layer when="face=british" fill="#b0322b"/>
    </group>
    <group font="Roboto Condensed" size="24" bold="yes" colour="white">
      <layer when="face=french" text="Fr"/>
      <layer when="face=british" text="Br"/>
    </group>
  </type>

  <group type="virginia-militia">
    <piece id="virginia-1" name="Virginian 1"/> <piece id="virginia-2" name="Virginian 2"/>
  </group>
  <group type="pennsylvania-militia">
    <piece id="pennsylvania-1" name="Pennsylvanian 1"/> <piece id="pennsylvania-2" name="Pennsylvanian 2"/>
  </group>
  <piece id="maryland" type="maryland-militia"/>
  <!-- Each stands for whatever the printed game has in that box. -->
  <piece id="oswego-bonus" name="the Fort Oswego bonus units" type="bonus" owner="french"/>
  <piece id="duquesne-bonus" name="the Fort Duquesne bonus units" type="bonus" owner="british"/>
</part>
