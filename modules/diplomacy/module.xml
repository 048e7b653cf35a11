<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="diplomacy" name="Diplomacy" version="1.0" plugin="diplomacy">
  <description>
    Allan Calhamer's game of seven powers, on a board of our own drawing. Everyone writes orders in secret, and they
    take effect together. There are no dice. Eighteen supply centres win.
  </description>

  <group power="yes">
    <seat id="austria" colour="#b8312f" adjective="Austrian" also="Austria-Hungary"/>
    <seat id="england" colour="#23408e" adjective="English" also="Britain, British"/>
    <seat id="france" colour="#2b86c5" adjective="French"/>
    <seat id="germany" colour="#3d3a36" adjective="German"/>
    <seat id="italy" colour="#2e8540" adjective="Italian"/>
    <seat id="russia" colour="#7d4a9e" adjective="Russian"/>
    <seat id="turkey" colour="#b07d0c" adjective="Turkish"/>
  </group>
  <!-- For someone who runs the game and plays no power. It may stay empty. -->
  <seat id="referee" colour="#7a7468"/>

  <include file="properties.xml"/>
  <include file="map-types.xml"/>
  <include file="pieces.xml"/>
  <include file="map.xml"/>
  <include file="rules.xml"/>

  <track id="year" least="1901" most="1999"/>
  <track id="phase" values="spring spring-retreats autumn autumn-retreats winter"/>
  <track id="last-year" least="1901" most="1999" start="1999" minor="yes"/>

  <group section="Powers with no player, whose units hold">
    <option id="without-austria" name="Austria" leaves-out="austria"/>
    <option id="without-england" name="England" leaves-out="england"/>
    <option id="without-france" name="France" leaves-out="france"/>
    <option id="without-germany" name="Germany" leaves-out="germany"/>
    <option id="without-italy" name="Italy" leaves-out="italy"/>
    <option id="without-russia" name="Russia" leaves-out="russia"/>
    <option id="without-turkey" name="Turkey" leaves-out="turkey"/>
  </group>

  <setup id="opening">
    <group owner="austria">
      <create type="claim" at="bud tri vie"/> <create type="army" at="bud vie"/> <create type="fleet" at="tri"/>
    </group>
    <group owner="england">
      <create type="claim" at="edi lon lvp"/> <create type="army" at="lvp"/> <create type="fleet" at="edi lon"/>
    </group>
    <group owner="france">
      <create type="claim" at="bre mar par"/> <create type="army" at="mar par"/> <create type="fleet" at="bre"/>
    </group>
    <group owner="germany">
      <create type="claim" at="ber kie mun"/> <create type="army" at="ber mun"/> <create type="fleet" at="kie"/>
    </group>
    <group owner="italy">
      <create type="claim" at="nap rom ven"/> <create type="army" at="rom ven"/> <create type="fleet" at="nap"/>
    </group>
    <group owner="russia">
      <create type="claim" at="mos sev stp war"/> <create type="army" at="mos war"/>
      <create type="fleet" at="sev stp-sc"/>
    </group>
    <group owner="turkey">
      <create type="claim" at="ank con smy"/> <create type="army" at="con smy"/> <create type="fleet" at="ank"/>
    </group>
  </setup>

  <scenario id="standard" name="The whole game" setup="opening">
    <description>From spring 1901, until one power wins or the players agree on a result.</description>
  </scenario>
  <scenario id="short" name="To 1908" setup="opening">
    <description>If nobody has won by the autumn of 1908, the power with the most centres does.</description>
    <set track="last-year" value="1908"/>
  </scenario>
  <scenario id="sandbox" name="Sandbox" sandbox="yes">
    <description>An empty board. Put out units from the palette, give everyone's orders, and see the result.</description>
  </scenario>
  <scenario id="sandbox-opening" name="Sandbox, from the opening" setup="opening" sandbox="yes">
    <description>The same, with the units of spring 1901 in place.</description>
  </scenario>
</module>
