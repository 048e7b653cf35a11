<?xml version="1.0" encoding="UTF-8"?>
<part>
  <rule number="1" name="Colonials">
    In combat, and for building a fort, treat British Colonials as Regulars. "Build a fort" offers the hexes that you
    control with either kind. Whatever else 1776 asks for a fort is yours to check and to pay.
  </rule>
  <rule number="2" name="Optional rules of 1776">
    Always play with its rules for bateaux and forced marches, and with the bateaux' variable capacity.
  </rule>
  <rule number="3" name="Fort William Henry">
    The British may put up a fort at the site of Fort William Henry. Until they have, they cannot attack Ticonderoga.
  </rule>
  <rule number="4" name="Forts">
    Nothing destroys the forts at Ticonderoga, St Johns and Quebec. Any other fort may be destroyed by its captor when
    his combats are over; if he ends his turn without doing so, it becomes his. 1776 says when you may dismantle your own.
  </rule>
  <rule number="5" name="Reinforcements that are cut off">
    Whatever is due at Albany or Montreal never comes if the only combat units there are the enemy's.
  </rule>
  <rule number="6" name="Control">
    You control a place if you have a combat unit there and the enemy has none. Regulars, Colonials, Militia and Indians
    are taken to be the combat units; artillery, supply, bateaux and forts are not.
  </rule>
  <rule number="7" name="Turns">
    The game has seven turns, from May to November. In each the British move and fight, and then the French. Drag
    counters freely, and right-click one to split it or to combine it with others of its kind.
  </rule>
  <rule number="8" name="Reinforcements">
    Those in the month's box enter as their side's turn begins. The French choose a hex within three of Quebec for their
    Indians of June, or keep them for any later turn, and hexes within three of Fort Levis for the Militia and Indians of
    July. The British Indians of July come only if six British strength points stand at Oswego when some side's turn
    ends, no later than June.
  </rule>
  <rule number="9" name="Victory">
    After every month the French score 2 for controlling Albany and 1 for Oswego. They score 1, once for each place, for
    destroying a British-built fort at Oswego, Fort Stanwix, Fort William Henry or Fort Edward. After July the British
    lose 5 unless six points of Regulars have left the map at ZZ26. At the end the British score 7 for controlling Quebec
    and 5 for St Johns with Montreal, and lose 1 each for having built no fort at Oswego and none at Fort William Henry;
    the French score 5 for controlling Ticonderoga. The British win only with the higher score.
  </rule>
</part>
