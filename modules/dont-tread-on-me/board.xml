<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The Counties are listed in the fixed order of their States. -->
  <property id="county" holds="flag"/>
  <property id="state" holds="place"/>
  <property id="sea-zone" holds="place"/>
  <property id="loyalty" holds="track"/>
  <property id="no-militia" holds="flag"/>
  <!-- A Sea Zone that may be any State's. -->
  <property id="state-unknown" holds="flag"/>
  <property id="note"/>
  <!-- What the player has answered in this game. It comes before the chart of Counties. -->
  <group changeable="yes">
    <property id="terrain" values="wilderness farm town fort"/>
    <property id="stronghold" name="British flag" holds="flag"/>
    <property id="blue-die" holds="flag"/>
  </group>

  <property id="wash"/>
  <property id="dashes"/>
  <type id="box" width="290" height="226" dashes="0">
    <layer shape="rect" radius="8" fill="{wash}" stroke="#33281c" stroke-width="2" dash="{dashes}"/>
    <group font="Linux Libertine O" width="276" height="30" colour="#33281c">
      <layer text="{name}" y="-94" size="29" bold="yes"/>
      <layer text="{note}" y="94" size="25" italic="yes"/>
    </group>
  </type>
  <group extends="box">
    <type id="county" county="yes" wash="#f7efd8"/>
    <type id="unnamed-county" county="yes" wash="#e6dcbd" dashes="4" note="Any County not named"/>
    <type id="leadership" wash="#d9c58f" note="Leadership Box"/>
    <type id="sea" wash="#b3d0d3"/>
    <type id="tray" wash="#d5cdb9"/>
  </group>
  <type id="battle" width="290" height="466">
    <layer shape="rect" radius="8" fill="#ecc3ab" stroke="#33281c" stroke-width="2"/>
    <layer text="{name}" y="-210" width="276" height="30" font="Linux Libertine O" size="29" bold="yes" colour="#33281c"/>
  </type>

  <board id="plan" name="the plan" width="2200" height="1470" colour="#ece3c4">
    <box id="quebec" name="Québec" type="county" x="160" y="360" note="No militia" no-militia="yes"/>
    <group x="470">
      <box id="new-england" name="New England" type="leadership" y="120" sea-zone="new-england-sea" loyalty="new-england-loyalty"/>
      <group state="new-england">
        <box id="new-england-1-2" name="County 1-2" type="county" y="360"/>
        <box id="new-england-a" name="New England A" type="unnamed-county" y="605"/>
        <box id="new-england-b" name="New England B" type="unnamed-county" y="850"/>
        <box id="new-england-c" name="New England C" type="unnamed-county" y="1095"/>
      </group>
      <box id="new-england-sea" name="Sea Zone of New England" type="sea" y="1340"/>
    </group>
    <group x="780">
      <box id="new-york" name="New York" type="leadership" y="120" sea-zone="new-york-sea" loyalty="new-york-loyalty"/>
      <group state="new-york">
        <box id="frontier" name="The Frontier" type="county" y="360" note="Loyalist stronghold"/>
        <box id="hudson-valley" name="Hudson Valley" type="county" y="605" note="Loyalist stronghold"/>
        <box id="new-york-a" name="New York A" type="unnamed-county" y="850"/>
        <box id="new-york-b" name="New York B" type="unnamed-county" y="1095"/>
      </group>
      <box id="new-york-sea" name="Sea Zone of New York" type="sea" y="1340"/>
    </group>
    <group x="1090">
      <box id="pennsylvania" name="Pennsylvania" type="leadership" y="120" sea-zone="pennsylvania-sea" loyalty="pennsylvania-loyalty"/>
      <group state="pennsylvania">
        <box id="pennsylvania-a" name="Pennsylvania A" type="unnamed-county" y="360"/>
        <box id="quaker-country" name="Quaker Country" type="county" y="605" note="3-4; no militia" no-militia="yes"/>
        <box id="pennsylvania-b" name="Pennsylvania B" type="unnamed-county" y="850"/>
        <box id="pennsylvania-c" name="Pennsylvania C" type="unnamed-county" y="1095"/>
      </group>
      <box id="pennsylvania-sea" name="Sea Zone of Pennsylvania" type="sea" y="1340"/>
    </group>
    <group x="1400">
      <box id="virginia" name="Virginia" type="leadership" y="120" sea-zone="chesapeake-bay" loyalty="virginia-loyalty"/>
      <group state="virginia">
        <box id="piedmont" name="Piedmont" type="county" y="360" note="Town"/>
        <box id="tidewater" name="Tidewater" type="county" y="605" note="Wilderness"/>
        <box id="southside" name="Southside" type="county" y="850" note="Farm"/>
        <box id="hampton-roads" name="Hampton Roads" type="county" y="1095" note="Fort; blue die"/>
      </group>
      <box id="chesapeake-bay" name="Chesapeake Bay (5)" type="sea" y="1340"/>
    </group>
    <group x="1710">
      <box id="carolina" name="Carolina" type="leadership" y="120" sea-zone="carolina-sea" loyalty="carolina-loyalty"/>
      <group state="carolina">
        <box id="carolina-a" name="Carolina A" type="unnamed-county" y="360"/>
        <box id="carolina-b" name="Carolina B" type="unnamed-county" y="605"/>
        <box id="carolina-c" name="Carolina C" type="unnamed-county" y="850"/>
        <box id="carolina-6" name="County 6" type="county" y="1095"/>
      </group>
      <box id="carolina-sea" name="Sea Zone of Carolina" type="sea" y="1340"/>
    </group>
    <box id="long-island-sound" name="Long Island Sound (3)" type="sea" x="160" y="1340" state-unknown="yes"/>
    <box id="caribbean" name="The Caribbean" type="sea" x="160" y="1095"/>
    <pool id="off-the-map" type="tray" x="160" y="850"/>
    <box id="battle-box" name="Battle Box" type="battle" x="2035" y="240"/>
    <group type="tray" x="2035">
      <pool id="prisoners" name="Prisoners of War" y="605"/>
      <pool id="force-pool" name="Rebel Force Pool" y="850"/>
      <pool id="available-indians" name="Available Indians" y="1095"/>
      <pool id="out-of-the-game" y="1340"/>
    </group>
  </board>
</part>
