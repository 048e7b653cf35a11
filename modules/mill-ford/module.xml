<?xml version="1.0" encoding="UTF-8"?>
<!-- A whole game in one file. Copy this folder to start a module of your own. -->
<module format="1" id="mill-ford" name="Mill Ford" version="1.1" plugin="mill-ford">
  <description>
    A ten-minute skirmish on hexes. Each unit in turn may move and then attack a neighbour. Red must force the river
    and stand in the mill at the end of a round; Blue must prevent it for six rounds.
  </description>

  <seat id="red" colour="#b0322b"/>
  <seat id="blue" colour="#2c5aa0"/>

  <property id="cost" name="Cost to enter" holds="integer"/>
  <property id="cover" holds="integer"/>
  <property id="objective" holds="flag"/>
  <property id="strength" holds="integer"/>
  <property id="movement" holds="integer"/>
  <property id="spent" name="Has acted" holds="flag" changeable="yes"/>
  <property id="rounds" holds="integer"/>
  <property id="ground"/>

  <!-- A hex with no cost cannot be entered. -->
  <type id="hex" width="100" height="100">
    <layer shape="outline" fill="{ground}" stroke="#8c7d5c" stroke-width="1"/>
    <layer text="{name}" y="-39" width="56" height="16" font="Linux Libertine O" size="14" italic="yes"
           colour="#4d3f2a"/>
  </type>
  <group extends="hex">
    <type id="field" cost="1" ground="#ece3bd"/>
    <type id="wood" cost="2" cover="1" ground="#b9cb98">
      <group shape="triangle" width="22" height="32" fill="#7f9f72" stroke="#2f4a26">
        <layer x="-24" y="-4"/> <layer x="24" y="-4"/> <layer y="10"/>
      </group>
    </type>
    <type id="river" ground="#a9ccce">
      <group text="~ ~" size="30" font="Linux Libertine O" colour="#41686f">
        <layer x="-8" y="-6"/> <layer x="8" y="10"/>
      </group>
    </type>
    <type id="ford" cost="2" ground="#a9ccce">
      <layer shape="rect" width="86" height="22" radius="11" fill="#ece3bd" stroke="#6b573a" dash="4"/>
    </type>
    <type id="mill" cost="1" cover="1" objective="yes" ground="#e2c08e">
      <layer shape="rect" y="14" width="40" height="30" fill="#fbf5e1" stroke="#33281c"/>
      <layer shape="triangle" y="-12" width="52" height="24" fill="#b5604a" stroke="#33281c"/>
      <layer shape="ellipse" x="15" y="15" width="18" height="18" stroke="#33281c" stroke-width="5" dash="1"/>
    </type>
  </group>
  <type id="tray" width="200" height="100">
    <layer shape="rect" fill="#f7efd8" stroke="#33281c" stroke-width="2"/>
    <layer text="{name}" y="39" width="190" height="18" font="Linux Libertine O" size="15" bold="yes"/>
  </type>

  <type id="unit" width="58" height="58" faces="fresh worn" pool="casualties">
    <!-- The sides differ by more than colour: Red's corners are square. -->
    <group shape="rect" fill="{owner-colour}" stroke="#1d1a14" stroke-width="1">
      <layer radius="14"/> <layer when="owner=red"/>
    </group>
    <layer when="face=worn" shape="rect" y="10" width="48" height="28" radius="4" fill="#ffcf3f"/>
    <group font="Roboto Condensed" bold="yes" colour="white">
      <layer text="{name}" y="-15" width="52" height="16" size="14"/>
      <layer when="face=fresh" text="{strength}-{movement}" y="10" size="27"/>
      <layer when="face=worn" text="{strength}-{movement}" y="10" size="27" colour="#1d1a14"/>
    </group>
    <layer when="spent=yes" shape="rect" radius="14" fill="#70000000"/>
  </type>
  <type id="foot" extends="unit" strength="2" movement="3"/>
  <type id="horse" extends="unit" strength="1" movement="5"/>

  <board id="valley" name="the valley" width="760" height="820" colour="#f1e7cb">
    <hex-grid columns="8" rows="6" spacing="100" x="77" y="70" type="field">
      <cell type="river" at="0501 0503 0504 0506"/>
      <cell type="ford" name="Ford" at="0502 0505"/>
      <cell type="wood" at="0302 0303 0406 0601 0705"/>
      <cell type="mill" name="Mill" at="0703"/>
    </hex-grid>
    <pool id="casualties" type="tray" x="380" y="750"/>
  </board>

  <group owner="red">
    <piece id="red-foot-1" name="1st Foot" type="foot"/>
    <piece id="red-foot-2" name="2nd Foot" type="foot"/>
    <piece id="red-foot-3" name="3rd Foot" type="foot"/>
    <piece id="red-horse" name="Lancers" type="horse"/>
  </group>
  <group owner="blue">
    <piece id="blue-foot-1" name="Guards" type="foot"/>
    <piece id="blue-foot-2" name="Levy" type="foot"/>
    <piece id="blue-horse" name="Scouts" type="horse"/>
  </group>

  <track id="round" least="1" most="99"/>
  <track id="turn" values="red blue"/>

  <chart id="attack" columns="outcome">
    <description>
      A die, plus the attacker's strength, less the defender's and less cover. Outcome 1: the defender retreats a hex,
      or takes a loss if he cannot. Outcome 2: he takes a loss first. One loss wears a unit; a second removes it.
    </description>
    <row head="0-3">0</row>
    <row head="4-5">1</row>
    <row head="6+">2</row>
  </chart>

  <scenario id="crossing" name="The Crossing" rounds="6">
    <description>Four red units come from the west. Three blue ones wait beyond the river.</description>
    <place at="0102" pieces="red-foot-1"/>
    <place at="0103" pieces="red-foot-2"/>
    <place at="0104" pieces="red-foot-3"/>
    <place at="0105" pieces="red-horse"/>
    <place at="0703" pieces="blue-foot-1"/>
    <place at="0604" pieces="blue-foot-2"/>
    <place at="0802" pieces="blue-horse"/>
  </scenario>

  <rule number="1" name="Turns">
    In every round Red takes a turn and then Blue. On your turn you may act with as many of your own units on
    the board as you like, one after another. No unit acts twice in a turn.
  </rule>
  <rule number="2" name="Movement">
    A unit moves to one adjacent hex at a time, with 3 points to spend for foot and 5 for horse. Entering a
    field or the mill costs 1 point, and a wood or a ford 2; a unit without enough points left cannot enter.
    River hexes are closed to all units, and so is any hex that already holds one, friend or enemy.
  </rule>
  <rule number="3" name="Attacks">
    After moving, or without moving, a unit may attack a single enemy next to it, which ends its action. Roll
    a die, add the attacker's strength, and subtract the defender's strength and 1 more if he is in a wood or
    the mill. On 3 or less he holds, on 4 or 5 he retreats, and on 6 or more he takes a loss and then retreats
    (4).
  </rule>
  <rule number="4" name="Retreats and losses">
    A retreating unit goes to an adjacent hex of its owner's choice, which must be empty and not river. If
    there is no such hex it stays where it is and takes a loss, on top of any from the attack. A unit's first
    loss leaves it worn, and its second removes it from the board.
  </rule>
  <rule number="5" name="Victory">
    Red wins if one of his units is in the mill when a round ends, that is, after Blue's turn. If that has not
    happened by the end of the scenario's last round, the sixth in The Crossing, Blue wins.
  </rule>
</module>
