<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="war-in-north-america" name="War in North America" version="1.0" extends="diplomacy">
  <description>
    Will Nesbitt's variant of Diplomacy, for six powers in 1865. The oceans lie off the board and meet at Cape Horn.
    More than half of the supply centres win.
  </description>
  <automates>The rules of Diplomacy, and the variant's thirteen special rules.</automates>
  <sketches>
    The map is our reconstruction: the original was not found. It keeps every place, coast and border that the variant
    states. The other provinces and centres, the first year and the number of centres that wins are ours.
  </sketches>

  <drop seat="*"/>
  <drop board="europe"/>
  <drop option="*"/>

  <group power="yes">
    <seat id="canada" colour="#b8312f" adjective="Canadian" also="Dominion of Canada"/>
    <seat id="usa" name="United States" colour="#23408e" adjective="Union" also="US, American, United States of America"/>
    <seat id="csa" name="Confederacy" colour="#5d6168" adjective="Confederate" also="Confederate States, Confederate States of America"/>
    <seat id="texas" colour="#b07d0c" adjective="Texan" also="Republic of Texas"/>
    <seat id="mexico" colour="#2e8540" adjective="Mexican" also="Empire of Mexico"/>
    <seat id="native" name="Native Federation" colour="#8a4b9e" adjective="Native" landlocked="yes"/>
  </group>
  <seat id="referee" colour="#7a7468"/>

  <type id="russian-army" name="Russian army" extends="neutral-army" garrison-of="alaska"/>

  <include file="map.xml"/>
  <include file="rules.xml"/>

  <track id="year" least="1865" most="1963"/>
  <track id="last-year" least="1865" most="1963" start="1963"/>

  <group section="Powers with no player, whose units hold">
    <option id="without-canada" name="Canada" leaves-out="canada"/>
    <option id="without-usa" name="United States" leaves-out="usa"/>
    <option id="without-csa" name="Confederacy" leaves-out="csa"/>
    <option id="without-texas" name="Texas" leaves-out="texas"/>
    <option id="without-mexico" name="Mexico" leaves-out="mexico"/>
    <option id="without-native" name="Native Federation" leaves-out="native"/>
  </group>

  <setup id="opening" replace="yes">
    <group owner="canada">
      <create type="claim" at="montreal toronto winnipeg"/>
      <create type="army" at="winnipeg"/> <create type="fleet" at="montreal-sc toronto-sc"/>
    </group>
    <group owner="usa">
      <create type="claim" at="boston california chicago cincinnati philadelphia"/>
      <create type="army" at="chicago cincinnati"/> <create type="fleet" at="boston philadelphia-ec"/>
    </group>
    <group owner="csa">
      <create type="claim" at="jackson richmond savannah"/>
      <create type="army" at="jackson richmond"/> <create type="fleet" at="savannah"/>
    </group>
    <group owner="texas">
      <create type="claim" at="el-paso galveston san-antonio"/> <create type="army" at="el-paso galveston san-antonio"/>
    </group>
    <group owner="mexico">
      <create type="claim" at="guadalajara mexico-city tampico"/>
      <create type="army" at="guadalajara tampico"/> <create type="fleet" at="mexico-city-pacific"/>
    </group>
    <group owner="native">
      <create type="claim" at="apache comanche souix"/> <create type="army" at="apache comanche souix"/>
    </group>
    <!-- The variant speaks of other neutral units, but places none. Add them here, of the type neutral-army. -->
    <create type="russian-army" at="alaska"/>
  </setup>

  <scenario id="standard">
    <description>From spring 1865, until one power wins or the players agree on a result.</description>
  </scenario>
  <scenario id="short" name="To 1872" setup="opening" replace="yes">
    <description>If nobody has won by the autumn of 1872, the power with the most centres does.</description>
    <set track="last-year" value="1872"/>
  </scenario>
  <scenario id="sandbox-opening">
    <description>The same, with the units of spring 1865 in place.</description>
  </scenario>
</module>
