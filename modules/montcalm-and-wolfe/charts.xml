<?xml version="1.0" encoding="UTF-8"?>
<part>
  <track id="month" values="may june july august september october november" clears-moved="yes"/>
  <track id="side" name="To move" values="british french" clears-moved="yes"/>
  <track id="british-vp" name="British VP" least="-999" most="999"/>
  <track id="french-vp" name="French VP" least="-999" most="999"/>
  <track id="sent-west" name="Regulars sent west" least="0" most="999" minor="yes"/>

  <dice id="die" name="a die"/>

  <chart id="victory" name="Victory points" columns="points">
    <description>The British need more points than the French. A tie is a French win (rule 9).</description>
    <row head="british-hold-quebec">7</row>
    <row head="british-hold-st-johns-and-montreal">5</row>
    <row head="british-send-too-few-west">-5</row>
    <row head="british-leave-a-fort-unbuilt">-1</row>
    <row head="french-hold-ticonderoga">5</row>
    <row head="french-hold-albany-each-turn">2</row>
    <row head="french-hold-oswego-each-turn">1</row>
    <row head="french-destroy-a-fort">1</row>
  </chart>
  <chart id="duties" name="British duties" columns="figure">
    <row head="regulars-to-send-west">6</row>
    <row head="last-turn-to-send-them">3</row>
    <row head="last-turn-to-win-the-indians">2</row>
  </chart>

  <!-- Only the printed game has these. Not even their columns are known. -->
  <group printed="yes" dice="die" columns="?">
    <chart id="combat" name="Combat results, from 1776">
      <description>Type in a column for each of the odds, and a row for each modified roll.</description>
      <row head="1">?</row> <row head="2">?</row> <row head="3">?</row>
      <row head="4">?</row> <row head="5">?</row> <row head="6">?</row>
    </chart>
    <chart id="forced-march" name="Forced march, from 1776">
      <description>Type in the printed columns, and a row for each modified roll.</description>
      <row head="1">?</row> <row head="2">?</row> <row head="3">?</row>
      <row head="4">?</row> <row head="5">?</row> <row head="6">?</row>
    </chart>
  </group>
</part>
