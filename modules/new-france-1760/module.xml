<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="new-france-1760" name="New France 1760" version="1" plugin="new-france-1760" partial="yes">
  <description>
    A companion for Brad Fallon's house rules to Interphase's hex game of the French and Indian War.
  </description>
  <automates>
    French sea transport, marches inside the Safe Line, the timing of bonus units, raiders and the militia that they call
    home, and the Quaker rule.
  </automates>
  <sketches>
    The map, which only shows the places that the house rules name. The flags that fly at the start are our inference.
    Distances are asked for, and counters have no values.
  </sketches>
  <needs>
    The printed game, on which you play: its map, counters, set-up and rules. Its turn track and movement allowances can
    be typed in once.
  </needs>

  <seat id="french" colour="#24498c"/>
  <seat id="british" colour="#b0322b"/>

  <include file="map.xml"/>
  <include file="counters.xml"/>
  <include file="charts.xml"/>
  <include file="rules.xml"/>

  <group section="Where the house rules are silent">
    <option id="try-again" name="Another counter may try after a failed sailing">
      Otherwise the French have one roll for sea transport in a turn.
    </option>
    <option id="limit-always" name="The limit of 8 hexes holds without a forced march too">
      Otherwise it limits only a doubled move with a forced march.
    </option>
  </group>

  <scenario id="house-rules" name="With the house rules">
    <description>
      Set the printed game up, with the Virginians at Alexandria, Maryland at Philadelphia and the Pennsylvanians off the
      map. Add other units here only when a house rule concerns them.
    </description>
    <place pieces="virginia-1 virginia-2" at="alexandria"/>
    <place pieces="maryland" at="philadelphia"/>
    <place pieces="pennsylvania-1 pennsylvania-2" at="quakers"/>
    <place pieces="oswego-bonus" at="oswego-box"/>
    <place pieces="duquesne-bonus" at="duquesne-box"/>
    <create type="flag" face="french" at="quebec louisbourg fort-duquesne"/>
    <create type="flag" face="british" at="fort-oswego"/>
  </scenario>
</module>
