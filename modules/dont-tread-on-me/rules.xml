<?xml version="1.0" encoding="UTF-8"?>
<part>
  <rule number="1" name="When there is a battle">
    Foot, Horse, Indians and Committees of Safety fight whenever both sides have some in one County. In the First Battle
    Phase the British attack, in any order. In the Second Battle Phase and the Rebel Campaigns Phase the Rebels do, from
    Québec through New England County 1-2 and on to Carolina County 6. Where the order of two Counties has not been typed
    in, you choose.
  </rule>
  <rule number="2" name="French intervention">
    From turn 7, a battle in a County with a blue die calls for a roll, less 1 if a British frigate is with the French
    Fleet. The French come on 4 or more from Boston, and on 5 or more from the Caribbean. Their Fleet sails for that
    State's coast, and their Army, if it is free, fights beside the Rebels. You are asked for the Fleet's base once; change
    it in the top bar, and move the Fleet home by hand, when the printed rules say.
  </rule>
  <rule number="3" name="Militia">
    Except in Québec and Quaker Country, a die is read on the Militia Table against the State's loyalty. Take 1 off if any
    Indians or Hessians are in the battle. Add 1 for a British flag in the County, and 1 in New York while Vermont is
    pro-British.
  </rule>
  <rule number="4" name="British Horse">
    Any British Horse in the same State may join in, whether or not it has fought. None may while H. Lee is in the State.
  </rule>
  <rule number="5" name="Strength">
    A counter's three numbers are for Wilderness, for a Farm, and for a Town or a Fort. Each side adds up those for the
    County's terrain, and 1 for each point of its militia.
  </rule>
  <rule number="6" name="Odds">
    The attacker's strength, as a percentage of the defender's, is rounded down to a column. Less than 50% counts as 50%.
  </rule>
  <rule number="7" name="Shifts">
    The column moves one step the Rebels' way if Congress is in the State's Leadership Box, and one in New York while
    Vermont is pro-Rebel. It moves one the British way in Virginia while Jefferson is in its box. What happens past either
    end of the table is not known, so you are asked for the result there.
  </rule>
  <rule number="8" name="The result">
    One die is read on the Combat Results Table. AE and DE eliminate the attackers or the defenders. AR and DR drive them
    out, and with -P the winner may pursue, which you do by hand. On CA the sides change roles and roll at 100%, with no
    shifts and the same units. EX is an exchange (9).
  </rule>
  <rule number="9" name="Exchanges">
    The side with less strength, militia included, is wiped out, and the other loses at least as much; you choose what. A
    winner who would have nothing left keeps his weakest counter, and a winning French Army is never lost. If the
    strengths are equal, both sides are wiped out.
  </rule>
  <rule number="10" name="Where losses go">
    A Committee of Safety goes back to the Rebel Force Pool, and Indians to those available. All others are prisoners.
  </rule>
  <rule number="11" name="Retreats">
    The printed rules say where a beaten side may go, so any other County is offered. British units whose only way out is
    by sea are lost for good if the French Fleet is in that Sea Zone.
  </rule>
</part>
