<?xml version="1.0" encoding="UTF-8"?>
<part>
  <track id="turn" least="1" most="999"/>
  <!-- The printed range is not known, so this one is generous. -->
  <track id="year" least="1745" most="1775" start="1755"/>
  <track id="season" values="unknown summer winter"/>
  <track id="side" name="To move" values="unknown french british" clears-moved="yes"/>
  <track id="pennsylvania" values="at-peace musters-in-two-turns musters-next-turn mustered"/>
  <track id="first-player" values="unknown french british" minor="yes"/>
  <track id="transport" name="Sea transport this turn" values="unused used" minor="yes"/>

  <dice id="die" name="a die"/>

  <chart id="sea-transport" columns="least-roll">
    <description>The modified roll on which a counter arrives. There is none in a later year (rule 1).</description>
    <row head="1755">2</row>
    <row head="1756">3</row>
    <row head="1757">4</row>
  </chart>
  <chart id="figures" name="House rule figures" columns="figure">
    <row head="no-transport-with-ships-within">2</row>
    <row head="harder-with-ships-within">8</row>
    <row head="by-this-much">-2</row>
    <row head="rate-inside-the-safe-line">2</row>
    <row head="most-hexes-with-a-forced-march">8</row>
    <row head="least-hexes-between-raiders">2</row>
    <row head="quakers-provoked-within">2</row>
  </chart>

  <!-- A "?" is known only to the printed game. -->
  <chart id="turn-track" columns="year season first-player" printed="yes">
    <description>
      A row for each turn, or for a run of them such as 1-4. The season is summer or winter, and the first player french or
      british.
    </description>
    <row head="1">? ? ?</row>
  </chart>
  <chart id="allowances" name="Anglo-American movement" columns="summer winter more-if-forced" printed="yes">
    <description>In hexes, outside the Safe Line. The last column is what a forced march adds.</description>
    <row head="regulars">? ? ?</row>
    <row head="militia">? ? ?</row>
    <row head="indians">? ? ?</row>
  </chart>
</part>
