<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="wilderness-war" name="Wilderness War" version="1.3" plugin="wilderness-war">
  <description>
    The French and Indian War, 1755 to 1762, in the card-driven game by Volko Ruhnke (GMT Games). Every rule
    and card is enforced.
  </description>

  <seat id="french" name="French" colour="#2c5aa0"/>
  <seat id="british" name="British" colour="#b0322b"/>

  <hand id="french-hand" name="French hand" owner="french"/>
  <hand id="british-hand" name="British hand" owner="british"/>
  <deck id="draw" name="Draw pile" shuffled="yes"/>
  <pool id="discard" name="Discard pile"/>
  <pool id="removed" name="Removed cards"/>
  <pool id="not-used" name="Not in this scenario"/>

  <include file="map-types.xml"/>
  <include file="map.xml"/>
  <include file="counter-types.xml"/>
  <include file="counters.xml"/>
  <include file="markers.xml"/>
  <include file="card-type.xml"/>
  <include file="cards.xml"/>
  <include file="tracks.xml"/>
  <include file="charts.xml"/>
  <include file="rules.xml"/>
  <include file="options.xml"/>
  <include file="setup-1755.xml"/>
  <include file="setup-1757.xml"/>
  <include file="scenarios.xml"/>
</module>
