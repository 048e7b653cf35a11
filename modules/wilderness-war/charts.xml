<?xml version="1.0" encoding="UTF-8"?>
<!-- The plugin reads these at the start of each game, so a changed figure is a house rule, enforced.
     A numbered heading stands for everything from that number up to the next heading. -->
<part>
  <chart id="combat" name="Combat results" columns="0 1 2 3 4-5 6-8 9-12 13-16 17-21 22-27 28+">
    <description>Steps the other side loses, by modified roll and the strength that fires (7.0, 9.0).</description>
    <row head="0">0 0 0 0 0 0 1 1 2 3 3</row>
    <row head="1">0 0 0 0 0 1 2 2 3 4 4</row>
    <row head="2">0 0 0 1 1 2 2 3 3 4 5</row>
    <row head="3">0 0 1 1 1 2 2 3 4 4 5</row>
    <row head="4">0 1 1 1 2 2 3 4 4 5 5</row>
    <row head="5">1 1 1 1 2 3 3 4 5 5 6</row>
    <row head="6">1 1 1 2 2 3 4 4 5 6 7</row>
    <row head="7">1 1 2 2 3 3 4 5 6 7 8</row>
  </chart>

  <chart id="siege" name="Siege table" columns="rise">
    <description>How far the siege level rises, by modified roll (8.231).</description>
    <row head="0-2">0</row>
    <row head="3-5">1</row>
    <row head="6+">2</row>
  </chart>

  <chart id="raid" name="Raid table" columns="stockade cultivated">
    <description>The outcome, and the steps the raiders lose, by modified roll (10.3).</description>
    <row head="0">failure/2 failure/2</row>
    <row head="1">failure/1 failure/0</row>
    <row head="2">failure/1 failure/0</row>
    <row head="3">failure/0 failure/0</row>
    <row head="4">failure/2 failure/1</row>
    <row head="5">success/1 success/1</row>
    <row head="6">success/0 success/0</row>
    <row head="7">success/0 success/0</row>
  </chart>

  <chart id="modifiers" name="Die modifiers and column shifts" columns="effect">
    <description>Added to the die, or for a shift to the column (7.5, 8.231, 9.13, 10.3).</description>
    <row head="no-woodsmen">-1</row>
    <row head="no-regulars">-1</row>
    <row head="landing">-1</row>
    <row head="stockade">-1</row>
    <row head="coehorns">2</row>
    <row head="raiding-rangers">1</row>
    <row head="raided-militia">-1</row>
    <row head="fieldworks-shift">-1</row>
    <row head="assault-shift">-1</row>
  </chart>

  <chart id="limits" name="Allowances and limits" columns="figure">
    <description>The numbers in the rules for movement, reactions, forts, winter, battles and raids.</description>
    <row head="boat-allowance">9</row>
    <row head="foul-weather-allowance">2</row>
    <row head="naval-card-value">3</row>
    <row head="reaction-roll">4</row>
    <row head="fort-capacity">4</row>
    <row head="fort-assault-level">1</row>
    <row head="fortress-assault-level">2</row>
    <row head="winter-shelter">4</row>
    <row head="units-worth-a-point">5</row>
    <row head="militia-against-raids">2</row>
  </chart>

  <chart id="victory-points" columns="points">
    <description>What each deed is worth (13.2). Demolition is paid by the fort's owner.</description>
    <row head="fortress">3</row>
    <row head="fort">2</row>
    <row head="stockade">1</row>
    <row head="key-space">1</row>
    <row head="battle">1</row>
    <row head="massacre">1</row>
    <row head="demolition">1</row>
  </chart>

  <chart id="sudden-death" columns="french british">
    <description>The lead that wins at the end of a year (13.11).</description>
    <row head="1755-1759">11 11</row>
    <row head="1760">8 11</row>
    <row head="1761">5 11</row>
    <row head="1762">11 11</row>
  </chart>

  <chart id="provincial-limits" columns="northern southern">
    <description>The most Provincial units in play (5.54).</description>
    <row head="reluctant">6 2</row>
    <row head="supportive">10 4</row>
    <row head="enthusiastic">18 6</row>
  </chart>

  <chart id="hand-sizes" columns="cards">
    <description>The cards that each side holds at the start of a season (4.0).</description>
    <row head="usual">8</row>
    <row head="british-after-pitt">9</row>
    <row head="french-after-revolution">9</row>
    <row head="french-after-quiberon">7</row>
  </chart>
</part>
