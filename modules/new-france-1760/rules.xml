<?xml version="1.0" encoding="UTF-8"?>
<part>
  <rule number="1" name="French sea transport">
    In summer, up to the October–November turn of 1757, the French may ship one counter of Regulars or Militia a turn
    between Quebec and Louisbourg, if they control both. It must start its turn in one port, and does no more on reaching
    the other. It gets there on a roll of 2 or more in 1755, 3 in 1756 and 4 in 1757. A British naval unit within 8 hexes of
    Louisbourg takes 2 off the roll, and one within 2 hexes stops all transport for the turn.
  </rule>
  <rule number="2" name="The Safe Line">
    Inside it, Anglo-American Regulars and Militia go twice as far; their Indians do not. If the printed rules
    let them force march, that adds to it, but to no more than 8 hexes in all.
  </rule>
  <rule number="3" name="Bonus forts">
    The bonus units for Fort Oswego, Fort Duquesne or Fort Carleton come on the turn after the fort is taken. If it is lost
    again first, they stay in their box until it is next taken. Flip a fort's flag when it changes hands. Whose bonus Fort
    Carleton gives is not known: put a bonus counter of that side in its box, and a flag from the palette on the fort.
  </rule>
  <rule number="4" name="Raiding parties">
    French-side Indians and Militia inside the Safe Line are raiders. Put each on the space next to its town.
  </rule>
  <rule number="4.1" name="Who may raid">French Regulars cannot enter the Safe Zone.</rule>
  <rule number="4.2" name="Where raiders stand">A raider never enters a town or city, and has to finish its turn next to one.</rule>
  <rule number="4.3" name="Raiders keep apart">No two may be in the same hex, or in neighbouring ones.</rule>
  <rule number="4.4" name="Dislodging a raider">
    Before any other move or combat, the British do all they can against a raider that is next to a town. If it is destroyed
    or has to retreat, that is the end of it.
  </rule>
  <rule number="4.5" name="The militia goes home">
    If it cannot be reached, or is not attacked, or stands its ground, the town's own militia sets off at once to attack it,
    by the shortest way and as fast as it can, forced marches included. Portsmouth has New Hampshire's militia, Boston
    Massachusetts's, Providence Rhode Island's, Hartford and New Haven Connecticut's, New York its own and New Jersey's,
    Baltimore Maryland's, Alexandria Virginia's and Philadelphia Pennsylvania's.
  </rule>
  <rule number="4.6" name="Full strength">Having force marched does not halve it in that battle.</rule>
  <rule number="4.7" name="In winter">
    On its way home it can move in winter, though not by forced march, and lack of supply does it no harm for that whole
    winter.
  </rule>
  <rule number="4.8" name="The end of the duty">Once no raider is next to the town, the militia is free again.</rule>
  <rule number="4.9" name="Two units">Of two such militia units one has to go, and the other may.</rule>
  <rule number="5" name="Changes to the set-up">
    Both Virginian units begin at Alexandria, and Maryland's at Philadelphia. The two Pennsylvanian units begin off the map,
    and are no part of the Fort Duquesne bonus.
  </rule>
  <rule number="6" name="The Quaker rule">
    The Pennsylvanians appear at Philadelphia on the second Anglo-American turn after Canadian Militia or
    French-side Indians have come within two hexes of it, or on the first after an attack on it. They are then units like any others.
    Whether French Regulars count is for the players to agree.
  </rule>
</part>
