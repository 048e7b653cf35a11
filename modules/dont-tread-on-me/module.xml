<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="dont-tread-on-me" name="Don't Tread on Me" version="1" plugin="dont-tread-on-me" partial="yes">
  <description>
    A battle assistant for R. Ben Madison's solitaire game of the American Revolution (White Dog Games).
  </description>
  <automates>
    Each battle, from French intervention through militia, Horse reaction, odds and shifts to counterattacks, exchanges
    and where the losses go.
  </automates>
  <sketches>
    The board, which is a plan of boxes. A box with no name stands for a County that we know nothing of, not even that it exists.
  </sketches>
  <needs>
    The printed game for everything outside a battle, for retreats and pursuit, and for most of the Combat Results and
    Militia Tables, the Counties' terrain and some counters. Type those in once, or answer each when it is asked.
  </needs>

  <seat id="british" colour="#b0322b"/>
  <seat id="rebels" colour="#24498c"/>

  <include file="board.xml"/>
  <include file="counters.xml"/>
  <include file="charts.xml"/>
  <include file="rules.xml"/>

  <scenario id="hampton-roads" name="The battle of Hampton Roads">
    <description>A worked example: three weak Rebel units attack a fort, and hope for the French.</description>
    <set track="turn" value="8"/>
    <set track="phase" value="second-battle"/>
    <set track="fleet-base" value="boston"/>
    <set track="virginia-loyalty" value="7"/>
    <place pieces="congress" at="virginia"/>
    <place pieces="french-fleet" at="long-island-sound"/>
    <create type="committee" at="hampton-roads hampton-roads"/>
    <create type="continental" at="hampton-roads"/>
    <create type="hessians" at="hampton-roads"/>
    <create type="foot" at="hampton-roads"/>
    <create type="strong-foot" at="hampton-roads"/>
    <create type="horse" at="piedmont"/>
  </scenario>
  <scenario id="empty" name="Beside your own game">
    <description>An empty board. Add the units from the palette, and set the tracks as they stand on your table.</description>
  </scenario>
</module>
