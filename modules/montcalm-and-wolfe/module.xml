<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="montcalm-and-wolfe" name="Montcalm &amp; Wolfe" version="1" plugin="montcalm-and-wolfe" partial="yes">
  <description>
    The campaign of 1759 in seven monthly turns: Fred Sassin's variant of Avalon Hill's 1776.
  </description>
  <automates>
    The set-up, the turns, every reinforcement, the variant's rules for forts and control, and the score.
  </automates>
  <sketches>
    The map. Five hexes are the variant's own; its extent, its terrain and the other eight places are our placing.
  </sketches>
  <needs>
    1776, for all movement and combat, forced marches, bateaux, supply and the cost of a fort. Its combat and forced
    march tables can be typed in once, and then rolled on.
  </needs>

  <seat id="british" colour="#b0322b"/>
  <seat id="french" colour="#24498c"/>

  <include file="map.xml"/>
  <include file="counters.xml"/>
  <include file="charts.xml"/>
  <include file="scenario.xml"/>
  <include file="rules.xml"/>
</module>
