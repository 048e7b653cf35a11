<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- A value that is missing here is read from the chart of counters, or else asked for. -->
  <group holds="integer" changeable="yes" shown-as="rating">
    <property id="wilderness"/>
    <property id="farm"/>
    <property id="town-or-fort" name="Town or Fort"/>
  </group>
  <property id="ground" holds="flag"/>
  <property id="horse" holds="flag"/>
  <!-- Indians and Hessians, who turn out the Rebel militia. -->
  <property id="alarming" holds="flag"/>
  <!-- If not to the prisoners. -->
  <property id="eliminated-to" holds="place"/>
  <property id="emblem"/>
  <property id="paint"/>
  <property id="caption"/>

  <!-- The sides differ by more than colour: the British have square corners, the Rebels round ones. -->
  <type id="counter" width="84" height="84" pool="off-the-map">
    <group shape="rect" width="81" height="81" fill="{paint}" stroke="{owner-colour}" stroke-width="3">
      <layer radius="18"/>
      <layer when="owner=british"/>
    </group>
  </type>
  <type id="unit" extends="counter" ground="yes" emblem="foot">
    <layer image="art/{emblem}.svg" y="-4" width="36" height="24"/>
    <group font="Roboto Condensed" bold="yes" colour="white">
      <layer text="{caption}" y="-27" width="72" height="20" size="17"/>
      <group y="23" width="24" height="30" size="29">
        <layer text="{wilderness}" x="-23"/> <layer when="wilderness=" text="?" x="-23"/>
        <layer text="{farm}"/> <layer when="farm=" text="?"/>
        <layer text="{town-or-fort}" x="23"/> <layer when="town-or-fort=" text="?" x="23"/>
      </group>
    </group>
  </type>
  <group extends="unit" addable="yes">
    <group owner="british" paint="#b0322b">
      <type id="foot" name="Foot 1-2-3" caption="Foot" wilderness="1" farm="2" town-or-fort="3"/>
      <type id="strong-foot" name="Foot 3-3-4" caption="Foot" wilderness="3" farm="3" town-or-fort="4"/>
      <type id="other-foot" name="Other Foot" caption="Foot"/>
      <type id="hessians" caption="Hessians" paint="#3d5a3a" alarming="yes" wilderness="2" farm="2" town-or-fort="2"/>
      <group caption="Horse" emblem="horse" horse="yes" wilderness="4">
        <type id="horse" name="Horse 4-4-3" farm="4" town-or-fort="3"/>
        <type id="other-horse" name="Other Horse"/>
      </group>
      <type id="indians" caption="Indians" emblem="indians" paint="#8a5a12" alarming="yes" eliminated-to="available-indians"/>
    </group>
    <group owner="rebels" paint="#24498c">
      <type id="committee" name="Committee of Safety" caption="C.O.S." emblem="militia" paint="#4a6fa8"
            wilderness="2" farm="1" town-or-fort="1" eliminated-to="force-pool"/>
      <type id="continental" caption="Continental" wilderness="3" farm="2" town-or-fort="1"/>
      <type id="other-continental" name="Other Continental" caption="Continental"/>
    </group>
  </group>
  <group extends="unit" owner="rebels">
    <type id="french-army" name="French Army" caption="French" paint="#5b4a9c" town-or-fort="8"/>
    <type id="h-lee" name="H. Lee" caption="H. Lee" paint="#24498c" emblem="horse"/>
  </group>

  <type id="ship" extends="counter">
    <layer image="art/ship.svg" y="9" width="60" height="40"/>
    <layer text="{name}" y="-27" width="72" height="20" font="Roboto Condensed" size="17" bold="yes" colour="white"/>
  </type>
  <type id="frigate" extends="ship" owner="british" paint="#b0322b" addable="yes"/>
  <type id="leader" extends="counter" owner="rebels" paint="#24498c">
    <layer shape="star" y="12" width="38" height="38" fill="white"/>
    <layer text="{name}" y="-24" width="74" height="22" font="Roboto Condensed" size="20" bold="yes" colour="white"/>
  </type>
  <type id="battle-marker" width="60" height="60" stack-x="-85" pool="battle-box">
    <layer shape="star" fill="#ffb000" stroke="#7a2a12" stroke-width="2"/>
  </type>

  <piece id="french-army" name="French Army" type="french-army"/>
  <piece id="h-lee" name="H. Lee" type="h-lee"/>
  <piece id="french-fleet" name="French Fleet" type="ship" owner="rebels" paint="#5b4a9c"/>
  <piece id="congress" type="leader"/>
  <piece id="jefferson" type="leader"/>
  <piece id="battle-marker" name="Battle Marker" type="battle-marker"/>
</part>
