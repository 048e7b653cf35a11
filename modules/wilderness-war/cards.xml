<?xml version="1.0" encoding="UTF-8"?>
<!-- The 70 strategy cards. "event" names the rule that the plugin applies, and the terms after it, which card-type.xml
     explains, give that rule its figures. A card with no event is played for its value. -->
<part>
  <group type="card">
    <group name="Campaign" value="3" side="both" event="campaign"
           description="Activate two forces, whatever their leaders’ Initiative.">
      <piece id="card-1" number="1"/> <piece id="card-2" number="2"/>
      <piece id="card-3" number="3"/> <piece id="card-4" number="4"/>
    </group>
    <piece id="card-5" number="5" name="Bastions Repaired" value="1" side="both"
           event="bastions-repaired"
           description="Set the siege of one of your forts or fortresses back to level 0."/>
    <piece id="card-6" number="6" name="Surrender!" value="3" side="both" event="surrender" response="yes"
           description="Instead of your siege roll: take the place intact. Its garrison marches out."
           details="At Louisbourg the siege must be at level 1 or 2. However this card is discarded, the deck is
                    reshuffled after the season."/>
    <piece id="card-7" number="7" name="Massacre!" value="1" side="both" event="massacre" response="yes"
           description="When Indians and Drilled Troops take your fortification: those Indians are eliminated, and you gain 1 VP."/>
    <piece id="card-8" number="8" name="Coehorns &amp; Howitzers" value="1" side="both" event="coehorns" response="yes"
           description="With Regulars at a siege: 2 in your favour on the siege roll and the assault."/>
    <group name="Fieldworks" value="1" side="both" event="fieldworks" response="yes"
           description="With Drilled Troops in a battle: dig in as defender, or remove the works as attacker."
           details="Attacks on the space fire one column to the left, until an attacker wins there.">
      <piece id="card-9" number="9"/> <piece id="card-10" number="10"/>
    </group>
    <group name="Ambush!" value="1" side="both" event="ambush" response="yes"
           description="In wilderness or mountains, with as many Auxiliaries as the enemy: fire first at double strength."
           details="You need an Auxiliary. Not against Light Infantry, nor at an enemy fort. Two ambushes cancel.">
      <piece id="card-11" number="11"/> <piece id="card-12" number="12"/>
    </group>
    <piece id="card-13" number="13" name="Blockhouses" value="1" side="both" event="blockhouses" response="yes"
           description="Before an enemy raid roll: for the rest of the year, raids on you use the Stockade column."/>
    <piece id="card-14" number="14" name="Foul Weather" value="2" side="both" event="foul-weather" response="yes"
           description="As the enemy is about to move: two spaces at most, and not by sea."/>
    <piece id="card-15" number="15" name="Lake Schooner" value="1" side="both" event="lake-schooner" response="yes"
           description="Turn back an enemy who moves along a lakeshore to your fortification."/>
    <piece id="card-16" number="16" name="George Croghan" value="1" side="british" event="george-croghan" response="yes"
           description="Before moving: Drilled Troops need not stop after crossing wilderness."/>
    <group name="Amphibious Landing" value="1" side="british" event="amphibious-landing" response="yes"
           description="Instead of a naval move from Halifax or Louisbourg: land along an arrow."
           details="You must control the port, and a force needs a card of value 3. A battle on landing is fought at
                    -1. Not in a year of Louisbourg Squadrons.">
      <piece id="card-17" number="17"/> <piece id="card-18" number="18"/>
      <piece id="card-19" number="19"/> <piece id="card-20" number="20"/>
    </group>
    <piece id="card-21" number="21" name="Louisbourg Squadrons" value="3" side="french"
           event="louisbourg-squadrons" needs-control="louisbourg" roll="3"
           description="Holding Louisbourg: no landings this year. On a roll of 1-3, French naval movement ends for good."
           details="A roll of 1-3 also removes this card, and allows Quiberon Bay."/>
    <piece id="card-22" number="22" name="Governor Vaudreuil Interferes" value="3" side="british"
           event="vaudreuil-interferes" sites="louisbourg"
           description="Two unbesieged French leaders change places."
           details="Not a leader at Louisbourg once French naval movement has ended."/>
    <group name="Northern Indian Alliance" value="2" side="french"
           event="northern-alliance" needs-control="montreal" troops="northern-indian"
           far-troops="far-indian" far-fort="niagara" full-roll-from="5"
           description="Holding Montréal, roll to place or restore northern Indians."
           details="Unless the French lead by 5 or more, the roll is halved, rounding up. A point places one unit on its
                    settlement, or
                    restores two. A fort at Niagara adds the tribes of the Pays d’en Haut.">
      <piece id="card-23" number="23"/> <piece id="card-24" number="24"/> <piece id="card-25" number="25"/>
    </group>
    <group name="Western Indian Alliance" value="2" side="french"
           event="western-alliance" needs-fort="ohio-forks" troops="western-indian"
           far-troops="far-indian" far-fort="niagara" full-roll-from="5"
           description="With a fort at Ohio Forks, roll to place or restore western Indians."
           details="Unless the French lead by 5 or more, the roll is halved, rounding up. A point places one unit on its
                    settlement, or
                    restores two. A fort at Niagara adds the tribes of the Pays d’en Haut.">
      <piece id="card-26" number="26"/> <piece id="card-27" number="27"/>
    </group>
    <piece id="card-28" number="28" name="Iroquois Alliance" value="3" side="both"
           event="iroquois-alliance" troops="iroquois" leader="johnson" range="2"
           sites="oswego oneida-carry-west oneida-carry-east"
           description="As the only side fortified at Oswego or the Oneida Carry, roll to place or restore Iroquois."
           details="The British also need Johnson within two spaces of an Iroquois settlement. A point places one unit
                    on its settlement, or restores two."/>
    <piece id="card-29" number="29" name="Mohawks" value="1" side="british"
           event="mohawks" troops="mohawk" leader="johnson" sites="canajoharie" range="2"
           description="With Johnson unbesieged within two spaces of Canajoharie, the Mohawks join him and are restored."/>
    <piece id="card-30" number="30" name="Cherokees" value="1" side="british"
           event="cherokees" troops="cherokee" status-track="cherokees"
           description="The Cherokee arrive at a Southern fortification, and are restored."
           details="It allows Cherokee Uprising, and cannot be played after it."/>
    <piece id="card-31" number="31" name="Cherokee Uprising" value="3" side="french" removed="yes"
           event="cherokee-uprising" troops="cherokee" units="2" southern-units="1" status-track="cherokees"
           description="After Cherokees: the British lose them, two Regulars and a Southern Provincial."
           details="The British pick the units. Besieged ones are exempt."/>
    <piece id="card-32" number="32" name="Treaty of Easton" value="2" side="british" removed="yes"
           event="treaty-of-easton" troops="western-indian" sites="ohio-forks" range="1"
           description="With Drilled Troops fortified at or beside Ohio Forks: the Delaware, Mingo and Shawnee are eliminated."
           details="The fortification must not be besieged. Besieged Indians are exempt."/>
    <piece id="card-33" number="33" name="Indians Desert" value="2" side="both"
           event="indians-desert" units="2"
           description="Eliminate two unbesieged enemy Indian units in one space, or one if it has no more."/>
    <piece id="card-34" number="34" name="Small Pox" value="3" side="both"
           event="small-pox" units="5" full-roll-from="9"
           description="An enemy stack of five or more units rolls for losses, and loses all its Indians."
           details="The roll is the steps lost, halved and rounded up below nine units. Besieged units suffer too."/>
    <piece id="card-35" number="35" name="Courier Intercepted!" value="3" side="both"
           event="courier-intercepted" roll="3"
           description="On a roll of 3-6, take a random card from the enemy’s hand."/>
    <piece id="card-36" number="36" name="François Bigot" value="2" side="british"
           event="bigot"
           description="The French discard a random card."/>
    <piece id="card-37" number="37" name="British Ministerial Crisis" value="3" side="french"
           event="ministerial-crisis"
           events="british-regulars highlanders light-infantry troop-transports victories-in-germany"
           description="The British discard a British Regulars, Highlanders, Light Infantry, Transports or Victories card, if they hold one."/>
    <piece id="card-38" number="38" name="Provincial Regiments Dispersed for Frontier Duty" value="2" side="french"
           event="regiments-dispersed"
           description="The British lose a Provincial unit for each French Raided marker in its Department."
           details="The French pick the units. Besieged ones are exempt."/>
    <group name="Stingy Provincial Assembly" value="2" side="french"
           event="stingy-assembly" units="1"
           description="Unless the Assemblies are Enthusiastic, the British lose one Provincial unit."
           details="The French name Northern or Southern, and the British pick an unbesieged unit.">
      <piece id="card-39" number="39"/> <piece id="card-40" number="40"/>
    </group>
    <group name="British Colonial Politics" value="3" side="both" event="colonial-politics"
           description="Move the Provincial Assemblies one step your way. Provincials over the new limit are eliminated."
           details="The British pick the units. Besieged ones count, but cannot be picked.">
      <piece id="card-41" number="41"/> <piece id="card-42" number="42"/>
    </group>
    <group name="Raise Provincial Regiments" value="2" side="british"
           event="raise-provincials" units="4" southern-units="2"
           description="Unless the Assemblies are Reluctant: raise four Northern or two Southern Provincials, or restore one kind."
           details="They arrive at fortifications in their own Department, within the Assemblies’ limit.">
      <piece id="card-43" number="43"/> <piece id="card-44" number="44"/> <piece id="card-45" number="45"/>
    </group>
    <piece id="card-46" number="46" name="Colonial Recruits" value="2" side="both"
           event="colonial-recruits" troops="northern-provincial southern-provincial ranger light-infantry coureurs"
           description="Roll to restore Provincials, Rangers and Light Infantry, or Coureurs."/>
    <piece id="card-47" number="47" name="Troop Transports &amp; Local Enlistments" value="3" side="both"
           event="troop-transports" units="6" french-units="3" before-quiberon="yes" sites="quebec"
           troops="regular royal-american highland marine-detachment light-infantry"
           description="Restore six British, or three French, Regulars or Light Infantry."
           details="For the French, not after Quiberon Bay, nor while the British control Québec."/>
    <piece id="card-48" number="48" name="Victories in Germany" value="3" side="both"
           event="victories-in-germany" from-year="1756" before-quiberon="yes" sites="quebec"
           troops="regular royal-american highland marine-detachment light-infantry"
           description="From 1756, roll to restore Regulars or Light Infantry."
           details="For the French, not after Quiberon Bay, nor while the British control Québec."/>
    <group name="Call Out Militias" value="1" side="both"
           event="call-out-militias" troops="militia" units="1" restores="2"
           description="Place one Militia unit, or restore two.">
      <piece id="card-49" number="49"/> <piece id="card-50" number="50"/>
      <piece id="card-51" number="51"/> <piece id="card-52" number="52"/>
    </group>
    <piece id="card-53" number="53" name="Rangers" value="1" side="british"
           event="rangers" troops="ranger" units="1" restores="2"
           description="Place one Rangers unit at a fortification, or restore two."/>
    <piece id="card-54" number="54" name="Light Infantry" value="2" side="british"
           event="light-infantry" troops="light-infantry" units="2" leaders="1"
           description="A leader and two Light Infantry units arrive at your fortresses."/>
    <group name="French Regulars" value="3" side="french" removed="yes"
           event="french-regulars" troops="regular" units="2" once-a-season="french-regulars" before-quiberon="yes"
           description="Once a season: two Regulars arrive at Québec or Louisbourg, with Montcalm and his staff if they have yet to come."
           details="All go to one port that you control. Not after Quiberon Bay.">
      <piece id="card-55" number="55"/> <piece id="card-56" number="56"/>
    </group>
    <group name="British Regulars" value="3" side="british" removed="yes"
           event="british-regulars" troops="regular" units="3" leaders="1" once-a-season="british-regulars"
           description="Once a season: a leader and three Regulars arrive at your ports."
           details="An Amphib marker serves as a port, unless it is in a siege.">
      <piece id="card-57" number="57"/> <piece id="card-58" number="58"/> <piece id="card-59" number="59"/>
    </group>
    <piece id="card-60" number="60" name="Highlanders" value="3" side="british" removed="yes"
           event="highlanders" troops="highland" units="4" leaders="2" anyway-from="1759"
           description="After Pitt, or from 1759: two leaders and four Highland units arrive at your ports."
           details="An Amphib marker serves as a port, unless it is in a siege."/>
    <piece id="card-61" number="61" name="Highlanders" value="1" side="british" removed="yes"
           event="highlanders" troops="highland" units="1" leaders="1" anyway-from="1759"
           description="After Pitt, or from 1759: a leader and one Highland unit arrive at your ports."
           details="An Amphib marker serves as a port, unless it is in a siege."/>
    <piece id="card-62" number="62" name="Quiberon Bay" value="3" side="british" removed="yes"
           event="quiberon-bay" sites="louisbourg" anyway-from="1760"
           description="With the Squadrons lost, Louisbourg taken, or from 1760: France sends no more help, holds seven cards and plays second."
           details="The French lose French Regulars, Troop Transports, Victories in Germany and Diplomatic Revolution.
                    Hand size and order change at the next deal."/>
    <piece id="card-63" number="63" name="Highlanders" value="1" side="british" removed="yes"
           event="highlanders" troops="highland" units="1" leaders="1" anyway-from="1759"
           description="After Pitt, or from 1759: a leader and one Highland unit arrive at your ports."
           details="An Amphib marker serves as a port, unless it is in a siege."/>
    <piece id="card-64" number="64" name="British Regulars" value="3" side="british" removed="yes"
           event="british-regulars" troops="regular" units="3" leaders="1" once-a-season="british-regulars"
           description="Once a season: a leader and three Regulars arrive at your ports."
           details="An Amphib marker serves as a port, unless it is in a siege."/>
    <piece id="card-65" number="65" name="Royal Americans" value="3" side="british" removed="yes"
           event="royal-americans" troops="royal-american" units="4" leaders="1"
           description="A leader and the four Royal American units arrive at colonial fortresses."
           details="In the Northern or Southern Department, so not at Halifax."/>
    <piece id="card-66" number="66" name="Acadians Expelled" value="2" side="british" removed="yes"
           event="acadians-expelled" troops="regular" units="2" sites="halifax" french-units="1"
           description="Two Regulars arrive at Halifax. The French gain a Coureurs unit and restore Coureurs and Militia."/>
    <piece id="card-67" number="67" name="William Pitt" value="3" side="british" removed="yes"
           event="william-pitt" events="british-regulars highlanders light-infantry troop-transports"
           description="The British hold nine cards, gain three leaders for the pool, and may take back a reinforcement card."
           details="From the discard pile: British Regulars, Highlanders, Light Infantry or Troop Transports. It also
                    allows Highlanders events."/>
    <piece id="card-68" number="68" name="French Regulars" value="3" side="french" removed="yes"
           event="french-regulars" troops="regular" units="2" once-a-season="french-regulars" before-quiberon="yes"
           description="Once a season: two Regulars arrive at Québec or Louisbourg, with Montcalm and his staff if they have yet to come."
           details="All go to one port that you control. Not after Quiberon Bay."/>
    <piece id="card-69" number="69" name="Diplomatic Revolution" value="3" side="french" removed="yes"
           event="diplomatic-revolution" before-quiberon="yes" events="french-regulars troop-transports"
           description="The French hold nine cards, and may take back a reinforcement card."
           details="From the discard pile: French Regulars or Troop Transports. Not after Quiberon Bay."/>
    <piece id="card-70" number="70" name="Intrigues Against Shirley" value="2" side="french" removed="yes"
           event="intrigues-against-shirley" needs-french-lead="1" leader="shirley"
           description="While the French lead, Shirley leaves the game, unless he is besieged."/>
  </group>
</part>
