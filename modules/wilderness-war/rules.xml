<?xml version="1.0" encoding="UTF-8"?>
<!-- These are summaries in our own words, numbered as in the rulebook's third edition. They are no
     substitute for the rulebook. -->
<part>
  <rule number="2.0" name="The map">
    There are three kinds of terrain: cultivated, wilderness and mountain. The St. Lawrence Department and
    Louisbourg are French home ground ("originally friendly") for the whole game, as the Northern and Southern
    Departments and Halifax are British. Any land or water connection makes its two ends adjacent, but an
    arrow does not, and the arrows at Pays d'en Haut can only be followed away from it. To control a fortress
    or its port you must hold it free of siege and of enemy units; one taken from the enemy also needs your
    unit or Amphib marker in it. A space may contain any number of pieces, and both players may inspect them.
  </rule>

  <rule number="3.0" name="Pieces">
    Units (3.1) and leaders (3.2) together are called pieces; markers (3.3) are not. Every unit belongs to one
    of three classes: Drilled Troops (3.11), Militia (3.12) or Auxiliaries (3.13).
  </rule>
  <rule number="3.1" name="Units">
    A unit's two figures are its combat strength and its movement allowance. It starts on its full side, and
    after one step loss uses the figures on its reduced side. Even at strength 0 it counts wherever the rules
    ask for a unit.
  </rule>
  <rule number="3.11" name="Drilled Troops">
    Regulars, Provincials and Light Infantry make up the Drilled Troops. Where a rule says Regulars it means
    the 3-4 and 4-4 counters, Highlanders and Royal Americans among them, together with France's Marine
    Detachments. It never means Provincials or Light Infantry, and Light Infantry does not count as an
    Auxiliary either.
  </rule>
  <rule number="3.12" name="Militia">
    Militia live in the box of their Department, which no other piece may enter. They cannot be activated, and
    cannot move, intercept or avoid battle. They come out only to fight a single battle (7.3, 10.2), and the
    survivors then return. They count neither as Drilled Troops nor as Auxiliaries.
  </rule>
  <rule number="3.13" name="Auxiliaries">
    Indians, French Coureurs des bois and British Rangers are the Auxiliaries. They alone can raid (10.1) and
    infiltrate (6.6). They need no supply and lose nothing to winter attrition.
  </rule>
  <rule number="3.2" name="Leaders">
    A leader's three figures are Initiative, Command and Tactics, in that order. A card must be worth at least
    his Initiative to activate a force under him. Command is how many units he can lead and also settles who
    is senior, while Tactics is added to die rolls. He adds no strength, cannot take a step loss and is
    ignored whenever units are counted.
  </rule>
  <rule number="3.3" name="Markers">
    Markers record things such as sieges, raids, alliances, landings and the score, and the supply of them
    never runs out. Each stockade, fort and fort under construction belongs to one side or the other, as does
    each Raided marker. "Fortification" covers stockades, finished forts and fortresses; unfinished forts,
    Fieldworks and Amphib markers are not fortifications.
  </rule>

  <rule number="4.0" name="The sequence of play">
    A year is an Early and a Late Season, each opening with a deal that brings hands up to size: 8 cards, or 9
    for the British after William Pitt and for the French after Diplomatic Revolution, or 7 for the French
    after Quiberon Bay (1757 scenarios start at 9 each). The players then take turns at Action Phases of one
    card apiece, the French leading until Quiberon Bay gives the lead to the British; when one has finished,
    the other plays on alone. You may pass only to hold your last card, and not if you carried a card over
    from the season before; passing ends your Action Phases for the season, though the card may still serve as
    a response. After the Late Season, Indians away from both their settlement and a friendly fortification go
    home (10.4), and leaders then in wilderness or mountains with no friendly unit or fortification go to the
    nearest unbesieged fortification of their side, unless they are in Pays d'en Haut. The year closes with
    the scoring of Raided markers (13.22), winter attrition (11.0) and the victory check (13.1).
  </rule>

  <rule number="5.0" name="Cards">
    Each Action Phase is paid for with one card. It activates pieces (5.3), builds (5.4) or is played as its
    event (5.5). Response events are the only cards played on top of it (5.56).
  </rule>
  <rule number="5.1" name="What a card offers">
    Every card has a value of 1, 2 or 3 and an event. The value is open to whoever holds the card (5.11), but
    the event may be reserved for one side (5.12).
  </rule>
  <rule number="5.11" name="Using a card's value">
    Whoever holds a card may activate or build with its value. It makes no difference whose event is printed
    on it.
  </rule>
  <rule number="5.12" name="Whose event it is">
    Only the British may play a red event, and only the French a blue one; an event in both colours is open to
    either. If you hold the other side's event, you can use the card for its value alone.
  </rule>
  <rule number="5.13" name="Response cards">
    A brown title marks an event as a response. It is played at the moment it names, and never as the event of
    an Action Phase (5.56).
  </rule>
  <rule number="5.2" name="The deck">
    Both hands are dealt from the same face-down pile (5.21). A card that has been used is discarded face up
    (5.22) unless its event takes it out of the game (5.23). The discards come back through a reshuffle
    (5.25).
  </rule>
  <rule number="5.21" name="The draw pile">
    The two players draw from a single pile. It lies face down, and neither may look through it.
  </rule>
  <rule number="5.22" name="The discard pile">
    Both players put their used cards face up on a common pile. A card leaves it only in a reshuffle, or when
    an event or optional rule lets a player take that card into his hand.
  </rule>
  <rule number="5.23" name="Removed cards">
    A card marked for removal is out of the game for good once its event has been played. If it is spent for
    its value, or lost from a hand, it is discarded like any other and may be dealt again.
  </rule>
  <rule number="5.24" name="What may be seen">
    Either player may look through the discards and the removed cards, and may count the draw pile and the
    other's hand. He may not see the faces of the cards in that hand or in the draw pile.
  </rule>
  <rule number="5.25" name="Reshuffling">
    If Surrender! is discarded during a season, for whatever reason, the discards and the draw pile are
    shuffled into one before the next deal; merely holding the card does not cause this. Also, as soon as a
    deal takes the last card of the draw pile, the discards are shuffled to make a new one and the deal goes
    on. Neither shuffle includes removed cards or those the players are holding.
  </rule>
  <rule number="5.26" name="One card, one use">
    In your Action Phase you play one card from your own hand, and choose a single use for it: to activate, to
    build, or as its event. You need not use all of its value, or any. An event, by contrast, has to be
    carried through as far as the position allows.
  </rule>
  <rule number="5.3" name="Activation">
    A card played for activation sets going one force, or one Drilled unit, or several Auxiliaries and leaders
    separately (5.32). What is activated may move, fight and raid, or, if it is a force that stays where it
    is, work at a siege (5.36).
  </rule>
  <rule number="5.31" name="Only activated pieces act">
    A piece must be activated in order to move, attack, press a siege or raid, and it gets at most one
    activation in an Action Phase. Unactivated pieces can still be caught up in a battle in their space (7.1,
    8.251), an assault (9.12) or a raid (10.1).
  </rule>
  <rule number="5.32" name="What a card activates">
    Choose just one of three things, from your own pieces on the map. The first is a single force, whose
    commander's Initiative may not be higher than the card's value. The second is a single Drilled unit, which
    uses up the card however high its value. The third is Auxiliaries and leaders acting separately, up to the
    card's value in points: half a point for an Indian unit, and a whole one for Coureurs, Rangers or a leader
    of any Initiative.
  </rule>
  <rule number="5.33" name="Pieces activated singly">
    Name every piece that the card activates before the first one acts; they need not be near each other. Then
    take them in any order, completing the move, battle and raid of one before turning to the next. They
    cannot travel or attack together, and a leader activated this way goes without troops.
  </rule>
  <rule number="5.34" name="Forming a force">
    A force is one commander and whichever pieces in his space you put under him; he need not be the senior
    leader there, and need not take any units. Other leaders may serve in it, whatever their Initiative, if
    their Command is no higher than his. Add up the Command of all its leaders to get the most units it may
    have (5.534 is an exception). That limit applies when it moves, intercepts or avoids battle, but does not
    cap the units in a battle, siege, assault or raid. Campaign activates two forces with no piece in common,
    both formed before either acts.
  </rule>
  <rule number="5.35" name="How long a force lasts">
    A force is put together for one activation, interception or attempt to avoid battle, and dissolves when
    that is over. Next time, the pieces in the space may be grouped afresh.
  </rule>
  <rule number="5.36" name="What an activation allows">
    Activated pieces first move, next fight any battle, and last make any raid. A force that stays put may
    instead roll for a siege, assault, or do both. Being drawn into someone else's battle, assault or raid
    costs a piece any activation it was still waiting for in that Action Phase. If that piece commands a
    Campaign force, the whole force forfeits it.
  </rule>
  <rule number="5.4" name="Construction">
    Each point of a card's value builds one stockade (5.41), or starts or finishes one fort (5.42), but one
    card cannot go to both stockades and forts. You may not build with two Action Phase cards running, even if
    a new season or year comes between them. Only using an Action Phase card for something else frees you to
    build again: a response, a forced discard or a pass does not.
  </rule>
  <rule number="5.41" name="Building a stockade">
    A stockade may go wherever you have a Drilled unit in supply. In your own side's original cultivated
    spaces it needs neither unit nor supply. It can never go where there is an enemy unit, a siege or an
    existing fortification.
  </rule>
  <rule number="5.42" name="Building a fort">
    A fort takes two points: one to place it under construction, and one from a later card to finish it. Each
    stage requires one of your Drilled units, in supply, in the space, and you can finish only a fort of your
    own. One card may start some forts and finish others. None can be started where a fortress or another fort
    stands, finished or not, and no work is done in a siege.
  </rule>
  <rule number="5.43" name="One fortification to a space">
    No space can have two fortifications, and nothing may be built at a fortress or during a siege. You may
    start a fort where you have a stockade; the stockade stays until the fort is finished and then comes off,
    with no VP to anyone. Fortresses can be neither built nor destroyed.
  </rule>
  <rule number="5.44" name="Unfinished forts">
    Until it is finished a fort is not a fortification. It protects nobody, stops nobody, carries no supply
    line and is worth no VP.
  </rule>
  <rule number="5.45" name="Losing stockades and unfinished forts">
    Drilled Troops that enter an enemy stockade without a battle take it over and score 1 VP. If they have to
    fight for it, and win with a Drilled unit surviving, it is destroyed instead, also for 1 VP. A successful
    raid destroys it too, but earns only the Raided marker (10.31). An unfinished fort is destroyed, for no
    VP, once enemy Drilled Troops are in its space and its owner has no unit or fortification there, even if
    they are just marching through. Finished forts and fortresses fall only to an assault or to Surrender!.
  </rule>
  <rule number="5.46" name="Demolition">
    In your own Action Phase you may pull down as many of your stockades, unfinished forts and unbesieged
    forts as you like; it takes no card and no unit. A finished fort costs you 1 VP, the rest cost nothing,
    and a fortress cannot be demolished. You may likewise clear Fieldworks where you have an unbesieged unit,
    or, if no enemy unit is there, at your own fortification or in your original cultivated spaces. Demolition
    must wait while a force is being formed, or an event, landing, battle, siege or raid is being resolved.
  </rule>
  <rule number="5.5" name="Events">
    A card played as its event does what its text says, and its value goes unused (5.51). General rules govern
    the units that events bring in or restore (5.52), Indian alliances (5.53), Provincials (5.54) and new
    British leaders (5.55). Responses are played outside the usual turn order (5.56).
  </rule>
  <rule number="5.51" name="Playing an event">
    You may play an event only if it is open to your side (5.12), every condition on the card is met, and no
    earlier event has barred it. Quiberon Bay, for example, shuts the French out of four events, and a side
    normally gets one Regulars event a season. Do all that the card directs as far as you can, choosing only
    among the pieces, spaces and cards that it names. An event whose conditions are met may be played though
    it would change nothing, unless you agreed otherwise at the start. A card whose event is unplayable can
    still be used for its value.
  </rule>
  <rule number="5.52" name="Reinforcements">
    An event places new units only where its card says, and only while there are spare counters of that kind.
    Regulars, Coureurs and leaders are lost permanently when eliminated. The counters of Indians, Rangers,
    Militia, Provincials and Light Infantry become spare again and can be brought back.
  </rule>
  <rule number="5.521" name="Strength on arrival">
    A unit brought in by an event is placed on its full side. That holds even if it was eliminated earlier in
    the game.
  </rule>
  <rule number="5.522" name="Where reinforcements cannot go">
    No piece may be placed in a space that is under siege, or where the enemy has a unit or a fortification.
    Reinforcements left with nowhere to go are not received. Enemy leaders by themselves do not prevent
    placement, and must retreat from the new units (6.53).
  </rule>
  <rule number="5.523" name="Restoring units">
    Restoring turns a reduced unit back to its full side. It cannot be done to any unit that is besieged, nor
    to Drilled Troops without a supply line (12.2). Besiegers can be restored, and Auxiliaries need no supply
    for it.
  </rule>
  <rule number="5.53" name="Indian alliances">
    Cards 23 to 30 place or restore Indian units, each for its own group of tribes (5.531). A new unit needs a
    spare counter and appears at its tribe's settlement, which must be free of enemy units and fortifications
    (5.522). The exceptions are Mohawks, who join Johnson, and Cherokee, who come to a British fortification
    in the Southern Department. Where an alliance gives points to spend, a whole point places one unit or
    restores two.
  </rule>
  <rule number="5.531" name="The tribes">
    France's Northern allies are the Abenaki, Algonquin, Caughnawaga and Mississauga, and her Western allies
    the Delaware, Mingo and Shawnee. Given a French fort at Niagara, either of those alliances can also call
    on the Huron, Ojibwa, Ottawa and Potawatomi of Pays d'en Haut. The Mohawk and the Cherokee serve only the
    British. Both sides can recruit the Iroquois: Cayuga, Oneida, Onondaga, Seneca and Tuscarora.
  </rule>
  <rule number="5.532" name="Allied settlements">
    A settlement carries a side's Allied marker for as long as any of its units is on the map for that side,
    however far away. The marker comes off the instant the last of them is eliminated, and the settlement then
    ceases to be a reason for a raid. Allied or not, a settlement does not hinder movement.
  </rule>
  <rule number="5.533" name="Iroquois on one side only">
    Either player can recruit an Iroquois tribe, but not both at once. While the tribe's unit is on the map
    for one side, the other side's counter for it cannot be placed.
  </rule>
  <rule number="5.534" name="Johnson and the Indians">
    The British may put Mohawk or Iroquois units in a force only when Johnson is with it, as commander or
    subordinate. They then do not count against its Command limit, and he cannot be left behind while they go
    on. Cherokee and French Indians follow any of their side's leaders and count against the limit as usual.
    No Indian unit needs a leader to be activated singly.
  </rule>
  <rule number="5.54" name="Provincial Assemblies">
    The Assemblies limit how many Provincials may be in play: 6 Northern and 2 Southern when Reluctant, 10 and
    4 when Supportive, 18 and 6 when Enthusiastic. British Colonial Politics shifts them, and when the French
    play it the British must immediately choose and eliminate any units over the limits. Besieged Provincials
    are counted but may not be chosen. An excess made up wholly of those is left alone until the French next
    play the event.
  </rule>
  <rule number="5.55" name="New British leaders">
    A new British leader is drawn blind from the pool and then placed where the card permits; nobody comes if
    the pool is empty or there is no place for him. No more than two of Abercromby, Amherst, Braddock and
    Loudoun, the leaders with Command 7, can serve at once. Drawing a third obliges the British to retire for
    good an unbesieged one who was already on the map; if none can go, the new man returns to the pool and is
    not replaced. In a game begun in 1755, Amherst, Forbes and Wolfe are kept out of the pool until either
    William Pitt is played or 1759 arrives.
  </rule>
  <rule number="5.56" name="Responses">
    A response is an extra card, played in either player's Action Phase at its own moment and never as an
    Action Phase itself. Before a move begins come Foul Weather (two spaces at most, and no sailing) and then
    George Croghan (for Drilled Troops only) or Amphibious Landing; Lake Schooner turns back a step along a
    lakeshore into your fortification. Ambush! and Fieldworks precede the dice of a battle, Blockhouses those
    of a raid, and Coehorns those of a siege or assault. Surrender! replaces a siege roll: the place is taken
    intact, and its garrison goes to its nearest unbesieged fortification, or is eliminated if there is none.
    Massacre! answers the loss of a fortification, other than by raid or reversion, to an enemy with both
    Indians and Drilled Troops there: those Indians are eliminated and you gain 1 VP.
  </rule>

  <rule number="6.0" name="Movement">
    An activated piece or force travels by land (6.2), by boat (6.3) or by sea (6.4). Enemy units and
    fortifications stop it (6.5) unless it can infiltrate (6.6). As it enters a space the opponent may be able
    to intercept it (6.7) or get out of its way (6.8).
  </rule>
  <rule number="6.1" name="Making a move">
    A land or boat move goes from space to space along connections, and may come back to a space already
    visited; you need not move at all. Land, boat and sea travel cannot be combined in a move, though you need
    not say whether you are walking or boating so long as one of them allows the whole path. A force cannot
    collect pieces on its way. It can leave behind units and subordinates, whose move ends there, provided the
    leaders who go on can command the units that go on (5.34). The commander himself cannot be left.
  </rule>
  <rule number="6.2" name="Land movement">
    By land each space entered uses one point of the movement allowance, over any kind of connection. Everyone
    must stop on entering a mountain space. Drilled Troops unaccompanied by Auxiliaries may pass through one
    wilderness space but must stop in the space after it, and Auxiliaries unaccompanied by Drilled Troops are
    limited in the same way by the enemy's original cultivated spaces. Neither the space you start in nor one
    with a friendly fortification causes any of these stops. A stop already incurred binds the whole force,
    even if it falls at a friendly fortification.
  </rule>
  <rule number="6.21" name="Leaders' allowance">
    A leader can go up to 6 spaces by land. Mountains stop him as they do units (6.2), and in a force he keeps
    to the pace of its slowest unit (6.22).
  </rule>
  <rule number="6.22" name="A force's allowance">
    A force goes no further by land than its slowest piece can. If it leaves the slow units behind, the others
    may use their own allowance, less the spaces already travelled. The opponent must decide on Foul Weather
    before the mover decides on George Croghan.
  </rule>
  <rule number="6.3" name="Boat movement">
    Any piece or force may travel as many as 9 spaces by river and lakeshore, and terrain does not stop it.
    One of the 9 steps, and only one, may be a portage over a land connection. Both ends of the portage must
    be friendly, meaning that each has your fortification or is one of your side's original cultivated spaces.
  </rule>
  <rule number="6.4" name="Naval movement">
    A naval move goes straight from a port you control to another port you control, and nothing can be added
    before or after it. For the British, one end of the voyage may instead be an Amphib marker (6.432), and
    they may use Québec and Louisbourg once they have taken them. The French can sail only between Québec and
    Louisbourg, and lose even that for good if the Louisbourg Squadrons fail to get home.
  </rule>
  <rule number="6.41" name="Forces by sea">
    A force may sail only if the card that activated it has a value of 3, as Campaign does. A lower card will
    not do, however good the commander's Initiative.
  </rule>
  <rule number="6.42" name="Single pieces by sea">
    A unit or leader activated singly may make a naval move. The value of the card that activated it does not
    matter.
  </rule>
  <rule number="6.43" name="Amphibious Landings">
    Only the British can make a landing, and it must follow one of the map's landing arrows. From Halifax the
    sole target is Louisbourg. From Louisbourg the targets are Rivière-Ouelle, Baie-St-Paul and Île d'Orléans.
    Ordinary naval moves take no notice of the arrows.
  </rule>
  <rule number="6.431" name="Making a landing">
    The piece or force must be able to sail (6.41, 6.42), must start at Halifax or Louisbourg with that port
    under British control, and needs an Amphibious Landing card as well as the card that activated it. Foul
    Weather, which the French must decide on first, prevents the landing, and Louisbourg Squadrons forbids
    landings for the rest of its year. Mark the target with an Amphib marker and enter it as you would any
    space, enemy-held or not (6.5). The marker is lost once the British have no unit or fortification there
    and the French have Drilled Troops or an unbesieged fortification.
  </rule>
  <rule number="6.432" name="What an Amphib marker does">
    The British may sail between the marker and any port they control without a Landing card, even during a
    siege, but not between two markers unless one is at such a port. Defenders there may retreat or avoid
    battle by sea to a controlled port. The marker is a source of supply and a link in supply lines (12.1),
    and holds a captured Louisbourg in place of a garrison. It also receives reinforcements as a port does,
    except where 5.522 forbids them.
  </rule>
  <rule number="6.5" name="Meeting the enemy">
    Unbesieged enemy units and fortifications bring a move to a halt (6.51), and some pieces may not enter
    their space at all (6.52, 6.53). The opponent reacts in this order: interception, going inside a fort or
    fortress, avoiding battle. Any battle follows, and only after it can the entry capture, destroy or score
    anything.
  </rule>
  <rule number="6.51" name="Having to stop">
    Unless you infiltrate (6.6), you must stop where the enemy has an unbesieged unit or fortification. Units
    that stand against you in the open or in a stockade must be attacked. A fort or fortress with no unit
    outside comes under siege (8.21). An undefended stockade is captured if you have Drilled Troops (5.45),
    and raided if you have only Auxiliaries (10.1). You may go on only after an overrun (7.82), or when all
    the defenders avoid battle and leave no fortification (6.82).
  </rule>
  <rule number="6.52" name="Entering a fort or fortress space">
    You need Drilled Troops in the move to enter a space with an unbesieged enemy fort or fortress. The one
    exception is a lone Auxiliary infiltrating past it (6.6). When your side already has the place under
    siege, any of your pieces may come and go.
  </rule>
  <rule number="6.53" name="Leaders without units">
    Leaders with no unit cannot move into a space where the enemy has an unbesieged unit or fortification.
    Caught in such a space without a friendly unit, they must immediately retreat as defenders do (7.92), and
    are eliminated if they cannot; there is no battle and no VP. They may not go the way a moving enemy came.
    A leader can shelter inside his own fort or fortress, but must leave a stockade when enemy units halt
    there.
  </rule>
  <rule number="6.54" name="What does not block a move">
    You need not stop for enemy leaders who have no units, for an unfinished fort or for an Indian settlement.
    Leaders of the two sides can stand in one space if no units are with them.
  </rule>
  <rule number="6.6" name="Infiltration">
    A single Auxiliary unit, with or without leaders, may slip through a space held by unbesieged enemy units
    or fortifications instead of stopping to fight. It must be travelling by land or boat, and must have a way
    onward (6.61). No other unit may be with it, and it cannot leave anyone behind in the space it is slipping
    through.
  </rule>
  <rule number="6.61" name="An infiltrator needs a way out">
    A unit may infiltrate only if its remaining movement, allowing for terrain stops (6.2), can carry it on to
    a space where it may end its move. A space where a battle or raid awaits it qualifies; an unbesieged enemy
    fort or fortress does not.
  </rule>
  <rule number="6.62" name="Catching an infiltrator">
    The units that an infiltrator is slipping past may attempt an interception in their own space. Any kind of
    unit can do so, in any terrain, despite 6.721.
  </rule>
  <rule number="6.63" name="An infiltrator forced back">
    Defeat in battle or Lake Schooner may send an infiltrator back to the space it just left. If the enemy has
    an unbesieged unit or fortification there, the infiltrator is eliminated, and so is every leader with it.
  </rule>
  <rule number="6.64" name="Going on or halting">
    One move may infiltrate any number of spaces. The unit may instead give up and halt in one of them, where
    it must attack the enemy units or raid an undefended stockade. Halting is forbidden where the enemy has an
    unbesieged fort or fortress.
  </rule>
  <rule number="6.7" name="Interception">
    When a moving enemy enters a space, you may try to meet him there with a unit or force from next door and
    make him fight. The roll is described in 6.71. Who may try, and when nobody may, is in 6.72 to 6.724.
  </rule>
  <rule number="6.71" name="The interception roll">
    You get one attempt, at no card cost, for each space that an enemy move enters; retreats, reactions, going
    home and placements give you none. Declare who is trying, roll a die and add the Tactics of their
    commander if they have one. On 4 or more they enter the space and defend it, along with any friends there
    who are not inside a fort or fortress, and the moving enemy must attack. On less they remain where they
    were and he carries on.
  </rule>
  <rule number="6.711" name="Intercepting into a stockade">
    A successful interception into your own undefended stockade saves it from being captured without a fight.
    The enemy must attack, with the usual -1 for a stockade (7.54).
  </rule>
  <rule number="6.712" name="Intercepting an infiltrator at a fort">
    An infiltrator caught at a fort or fortress must fight outside it; the interceptors have to stand, while
    other pieces there may go inside. Whoever wins, it is the infiltrator that retreats, and it starts no
    siege. Any VP for the battle still goes to the actual winner.
  </rule>
  <rule number="6.72" name="Who may intercept">
    An attempt is made by a single unit, or by a force within its Command limit (5.34); leaders cannot try
    without a unit. They must all start in one space adjacent to the one entered, and must not be besieged.
    Units in the entered space itself may try only against an infiltrator (6.62). You need not commit the
    whole stack.
  </rule>
  <rule number="6.721" name="Intercepting a lone Auxiliary">
    When a single Auxiliary unit enters wilderness or mountains, nothing but a single Auxiliary unit can
    intercept it from an adjacent space. Leaders may accompany either one. The limit does not bind units in a
    space that it is infiltrating (6.62).
  </rule>
  <rule number="6.722" name="Spaces the mover already holds">
    You cannot intercept into a space where the moving side already has a unit or fortification that is not
    besieged. Its leaders alone give no such protection. Nor does a besieged garrison, so a relief force may
    be intercepted.
  </rule>
  <rule number="6.723" name="Leaders cannot be intercepted">
    Leaders who move without any unit are safe from interception. That is so in every terrain, and whether
    they move singly or as a force.
  </rule>
  <rule number="6.724" name="No interception from behind">
    Pieces cannot intercept out of the space from which the enemy has just stepped. So units he has
    infiltrated cannot chase him into the next space, and neither can a garrison freed by his departure.
  </rule>
  <rule number="6.8" name="Avoiding battle">
    When your units are about to be attacked by a moving enemy, one unit or one force (5.34) from among them
    may try once to get away; leaders cannot try without a unit. It succeeds on 4 or more on a die, adding its
    commander's Tactics, and then withdraws together to one space (6.81). In wilderness or mountains, a group
    whose only units are Auxiliaries escapes without rolling if the enemy brings no Auxiliary. Whatever fails
    or stays behind must fight.
  </rule>
  <rule number="6.81" name="Where to withdraw">
    Pieces avoiding battle all go to the same adjacent space, chosen after the roll. It must be clear of
    unbesieged enemy units and fortifications, and cannot be the space the attacker has just left. Any terrain
    will do, for Drilled Troops as well. If no space qualifies, you cannot try.
  </rule>
  <rule number="6.811" name="Avoiding battle by sea">
    British pieces that avoid battle at an Amphib marker may take ship. They go to a British-controlled port
    of their choice in place of an adjacent space.
  </rule>
  <rule number="6.82" name="After battle is avoided">
    If every defending unit gets away, the enemy may continue his move. A fortification left behind still
    stops him (6.51). Should he come upon the same units again, they may make a fresh attempt.
  </rule>
  <rule number="6.83" name="Avoiding battle at a fort">
    At a fort or fortress you first decide who goes inside (8.1). Only pieces left outside in that space may
    then try to avoid battle. If the roll fails they cannot go in after all, and must fight where they stand.
  </rule>
  <rule number="6.84" name="Interception rules out avoiding">
    Once an interception succeeds, neither the intercepted pieces nor the interceptors can avoid the battle.
    Pieces whose interception failed cannot avoid battle at any point during that same enemy move.
  </rule>
  <rule number="6.85" name="Intercept or avoid, not both">
    If you have tried to intercept into a space, none of your pieces may avoid battle from it during that
    enemy move. Equally, having tried to avoid battle from a space, you may not intercept into it during that
    move. It is the attempt that counts, successful or not.
  </rule>

  <rule number="7.0" name="Battles">
    A battle is fought when activated units stop among unbesieged enemy units (7.1). Each side rolls once on
    the Combat Results Table, in the column for its total strength, to find how many steps the other loses.
    The loser retreats (7.9), and the winner may score a VP (7.81).
  </rule>
  <rule number="7.1" name="When a battle is fought">
    Activated units that stop in a space with unbesieged enemy units must attack them; the two sides cannot
    remain together in the open. Without such units there is nothing to attack. All pieces of both sides in
    the space are involved, apart from any that stay inside a fort or fortress. Storming the walls is an
    assault, with rules of its own (9.0).
  </rule>
  <rule number="7.2" name="The order of a battle">
    First Militia are deployed (7.3), and then events are played (7.4). Both sides roll (7.5) and take their
    losses (7.6, 7.7). The winner is then found and scored (7.8), the Militia go back to their box, and the
    loser retreats (7.9).
  </rule>
  <rule number="7.3" name="Militia in battle">
    When a battle is fought in one of your own Departments, you may bring in as many units as you wish from
    its Militia box, and from no other, whether you attack or defend. A single enemy Raided marker anywhere in
    the Department forbids this. Militia only join a battle that is already going to happen, so they cannot
    come if all the defenders have gone inside or got away. They never fight in an assault, or at Halifax or
    Louisbourg.
  </rule>
  <rule number="7.4" name="Events in battle">
    Before the dice, the attacker plays any Ambush! or Fieldworks that he means to use. The defender then
    plays his, and the attacker cannot reply.
  </rule>
  <rule number="7.5" name="Rolling for a battle">
    Each side totals the strength of its units to find its column on the Combat Results Table, and rolls a
    die; the result is the steps that the enemy loses. The roll is adjusted for Tactics (7.51), for the
    troops' fitness to the terrain (7.52, 7.53), and for landings and stockades (7.54), all of which add
    together. Ambush! doubles strength (7.56), and Fieldworks then shift the attacker's column (7.55).
  </rule>
  <rule number="7.51" name="Whose Tactics count">
    A side adds the Tactics of just one leader. The attacker or besieger uses the commander he activated, so a
    unit attacking singly gets nothing; the defender uses the leader with the highest Command among those
    taking part. An interception or an attempt to avoid battle uses the leader of that group. Raiders use
    their activated commander or, in his absence, the highest in Command present. Between equals in Command
    the better Tactics is taken.
  </rule>
  <rule number="7.52" name="Battles in wilderness and mountains">
    In wilderness or mountains, Auxiliaries and Light Infantry give an edge. If only one side has any such
    unit in the battle, the other side subtracts 1 from its roll.
  </rule>
  <rule number="7.53" name="Battles in cultivated spaces">
    In a cultivated space, Regulars give an edge. If only one side has any in the battle, the other side
    subtracts 1 from its roll. Provincials and Light Infantry do not count for this (3.11).
  </rule>
  <rule number="7.54" name="Landings and stockades">
    The attacker subtracts 1 if he came ashore with an Amphibious Landing card in this move; an ordinary naval
    move to an Amphib marker carries no penalty. He also subtracts 1 if the defender has a stockade in the
    space. Together they make -2.
  </rule>
  <rule number="7.55" name="Fieldworks">
    In any battle at a Fieldworks marker, the attacker's column is shifted one to the left. A space can have
    only one, and it helps whichever side is defending. It is lost when an attacker wins there, takes the
    place by assault or plays Fieldworks against it, and can be cleared voluntarily (5.46). It stays in a
    vacated space, unless you chose the option that removes it when the side that placed it has no unit left
    there.
  </rule>
  <rule number="7.56" name="Ambush">
    Ambush! can be played in a wilderness or mountain battle by a side that has Auxiliaries, at least as many
    as the enemy, and faces no Light Infantry and no enemy fort. That side's strength is doubled and it shoots
    first. The victim suffers his losses and leader checks, then shoots back with the survivors only, or not
    at all if no unit is left. When both sides play the card, the two cancel and the battle is fought
    normally.
  </rule>
  <rule number="7.6" name="Taking losses">
    The table result is the number of steps the enemy must take from his units that fought. Except in an
    ambush, both sides roll before either loses anything, and the attacker takes his losses first. Each owner
    picks the units, within 7.62 and 7.63.
  </rule>
  <rule number="7.61" name="Steps">
    Losing a step turns a full unit to its reduced side; a reduced unit that loses one is eliminated. If a
    side has fewer steps than it must lose, the remainder has no effect.
  </rule>
  <rule number="7.62" name="Drilled Troops bear half">
    At least half of the steps a side loses in a battle, rounding up, must come from its Drilled Troops, so
    far as they have steps to give. This share is taken first, reducing full Drilled units before eliminating
    any. It applies even if it kills a Drilled unit while other kinds go unhurt.
  </rule>
  <rule number="7.63" name="Reduce before eliminating">
    You may not eliminate a unit in battle while a full-strength unit could take that step. For the Drilled
    share (7.62) only Drilled units are considered; for the remaining steps, all your units in the battle are.
  </rule>
  <rule number="7.64" name="Leaders and losses">
    A step loss can never be put on a leader. If every unit on his side of the battle is eliminated, he must
    retreat (7.9).
  </rule>
  <rule number="7.7" name="Leader casualties">
    If your die shows 1 or 6 before modifiers and you inflict at least one step, the enemy rolls a die for
    each of his leaders in the fight. Each who rolls a 1 is killed and never returns. A leader sheltering in a
    fort or fortress is not at risk from a battle outside.
  </rule>
  <rule number="7.8" name="Who wins a battle">
    If just one side has units left, Militia included, that side wins. Otherwise the side that rolled the
    greater number of step losses on the table wins, and equal results go to the defender. When both sides are
    wiped out, the leaders of both retreat and nothing is captured.
  </rule>
  <rule number="7.81" name="The VP for a battle">
    Winning a battle is worth 1 VP, to attacker or defender, if the beaten side fought with any Regulars or
    with more than four units. Count its units as they stood before losses. Include Militia and any garrison
    that came out, but leave out those that stayed inside or avoided battle.
  </rule>
  <rule number="7.82" name="Overrun">
    An attacker overruns if his fire destroys every defending unit, he loses no step himself, and the space
    has no enemy fortification. He may then continue with whatever movement he had left. Units eliminated
    because they could not retreat do not make an overrun. After any other battle the move is over.
  </rule>
  <rule number="7.9" name="Retreats">
    The side that loses a battle must leave the space or, where allowed, withdraw into its fort or fortress
    (7.91). Each piece goes one space, and one with nowhere legal to go is eliminated (7.92). A retreat cannot
    be intercepted.
  </rule>
  <rule number="7.91" name="Who retreats">
    The Militia of both sides return to their box first, reduced ones staying reduced. All the loser's other
    pieces from the battle then retreat one space, and defenders may split up as their owner likes. Only
    defenders may choose to retreat into a fort or fortress, and it must be their own, in that space (8.13).
    British defenders at an Amphib marker may also sail to ports they control.
  </rule>
  <rule number="7.92" name="Where a retreat may go">
    Attackers must retrace their last step, even a sea crossing (for a garrison, see 8.252); defenders may go
    to any adjacent space except the one from which the attack came. Nobody may retreat to where the enemy has
    an unbesieged unit or fortification, and Drilled Troops need a cultivated space or a friendly
    fortification as well. The French cannot retreat by sea, and the British can do so only from an Amphib
    marker. A piece that can retreat must, and one that cannot is eliminated. When room in a fort is short, it
    goes first to units with no other way out.
  </rule>

  <rule number="8.0" name="Forts and fortresses">
    Defenders of a fort or fortress may shelter inside it or fight in front of it (8.1). To take it, the enemy
    must hold the space outside, advance a siege (8.2) and win an assault (9.0), or else play Surrender!.
  </rule>
  <rule number="8.1" name="Inside or outside">
    As an enemy arrives at a fort or fortress of yours that is not yet besieged, you decide piece by piece who
    goes inside and who stays out. You do so after any interception and before trying to avoid battle, and
    pieces that have just intercepted must stay out. Being inside lasts only while the enemy is at the gates:
    if he is beaten off or the siege ends, your pieces are one stack again. Nobody can go inside a stockade.
  </rule>
  <rule number="8.11" name="Room inside">
    No more than four units can be inside a fort. There is no limit for a fortress, and leaders take up no
    room in either.
  </rule>
  <rule number="8.12" name="Fighting outside">
    A fort or fortress gives no modifier to units that fight in front of it. The units and leaders within add
    nothing to that battle and suffer nothing from it.
  </rule>
  <rule number="8.13" name="Retreating inside">
    Defenders who lose in front of their own fort or fortress may retreat into it, to adjacent spaces, or
    partly each way. A fort can take them only until it contains four units in all (8.11).
  </rule>
  <rule number="8.2" name="Sieges">
    Units that hold the space outside an enemy fort or fortress besiege it (8.21). In later Action Phases they
    can roll to raise the siege level (8.231), until it is high enough to assault (8.24). The garrison can be
    freed by a sortie (8.25) or a relief (8.251).
  </rule>
  <rule number="8.21" name="How a siege starts">
    Place a level 0 siege marker whenever your units are at an enemy fort or fortress and no enemy unit
    remains outside it. This is so even if there is nobody inside. A unit that is infiltrating lays no siege,
    and a stockade cannot be besieged.
  </rule>
  <rule number="8.22" name="Effects of a siege">
    Besieged pieces may not move away, intercept or avoid battle. Events cannot restore or remove them, apart
    from Small Pox and Surrender!, and what they miss is not made up afterwards. The space takes no
    reinforcements and no construction. A besieged fortress and its port are controlled by nobody, subject to
    6.432 and 13.12.
  </rule>
  <rule number="8.23" name="The siege level">
    A siege starts at level 0, and siege rolls (8.231) can raise it as far as 2. The level reached is kept for
    as long as the siege lasts, through any change of season or year.
  </rule>
  <rule number="8.231" name="The siege roll">
    The siege must have been in place at the start of the Action Phase, with your leader and Drilled Troops
    already there, and those troops must be in supply. Activate a force under a besieging leader whose Command
    was the highest there when the card's forces were named, and do not move it; his Command does not limit
    the units involved. Roll a die, plus his Tactics, minus those of the senior leader inside, minus 1 at
    Louisbourg, and plus or minus 2 for Coehorns played by the besieger or the besieged. A total of 3 to 5
    raises the level by one, and 6 or more by two, up to level 2. A space gets just one roll in an Action
    Phase, and none after an assault.
  </rule>
  <rule number="8.232" name="How a siege is lifted">
    A siege ends the moment that no besieging unit remains in the space, whatever the cause, and any new siege
    starts again from level 0. Any unit, even an Auxiliary, is enough to keep it going, but leaders are not.
  </rule>
  <rule number="8.24" name="Assaulting and keeping a fortress">
    An assault needs siege level 1 against a fort and level 2 against a fortress, even an empty one, and may
    directly follow the roll that reached that level. You never have to assault, but having declared one you
    must go through with it. A fortress taken from its original owner must always contain one of the captor's
    units or an Amphib marker. The moment it does not, the original owner gets it back and scores 3 VP.
    Captured forts and stockades need no garrison.
  </rule>
  <rule number="8.25" name="Sorties">
    Besieged pieces may be activated, but all they can do is attack the besiegers, in an ordinary battle
    outside the walls. At least one unit must be activated for this; the rest of the garrison may then join
    in, as may Militia (7.3). Even if they win, they cannot move on in that activation.
  </rule>
  <rule number="8.251" name="The garrison joins a relief">
    When you attack an enemy who is besieging you, you may bring out any or all of the pieces inside that fort
    or fortress to fight alongside. They need no activation, but lose any they were waiting for (5.36). A
    leader who comes out does not take over from the activated commander.
  </rule>
  <rule number="8.252" name="A failed sortie or relief">
    When the besiegers beat off an attack, those who came out of the fort or fortress return inside, and the
    siege level is unchanged. A relieving force cannot follow them in, and must retreat to the space it came
    from.
  </rule>

  <rule number="9.0" name="Assaults">
    An assault is an attempt to storm a fort or fortress once the siege is far enough advanced (9.1). It uses
    the Combat Results Table, but has its own modifiers (9.13), losses (9.14) and test of victory (9.2).
  </rule>
  <rule number="9.1" name="When you may assault">
    Besiegers may storm a fort once the siege has reached level 1, and a fortress once it has reached level 2.
    The force activated to do so must not have moved. It needs a leader (9.11), but neither Drilled Troops nor
    supply.
  </rule>
  <rule number="9.11" name="Leading an assault">
    The siege must date from an earlier Action Phase, and you must activate a force, without moving it, under
    a besieging leader of the highest Command there, who began this phase in the space. It may assault right
    after its siege roll, or skip the roll if the level is already enough. Only one assault can be made on a
    space in an Action Phase.
  </rule>
  <rule number="9.12" name="Who is in an assault">
    All the besiegers and all the garrison fight, activated or not, and Command ratings set no limit. If one
    Campaign force marches in and the other then assaults, both take part.
  </rule>
  <rule number="9.13" name="Assault modifiers">
    The attacker's column is always shifted one to the left. Each side adds its commander's Tactics, and a
    side that played Coehorns for this assault or the siege roll leading to it adds 2 more. Terrain,
    Fieldworks and Ambush! count for nothing.
  </rule>
  <rule number="9.14" name="Losses in an assault">
    Both sides roll, lose steps and risk their leaders as they would in a battle, but without Militia. Every
    step lost must come from Drilled Troops until none is left, and only then from other units; within each
    group, reduce all full units before eliminating any. No retreat follows, and the VP for winning a battle
    (7.81) is not given.
  </rule>
  <rule number="9.2" name="Who wins an assault">
    Compare the step losses shown on the table: the attacker must have rolled more than the defender, and a
    tie fails. How many steps were really there to lose does not matter, so he can kill the whole garrison and
    fail, or lose every unit and win. An empty fort or fortress still rolls, in the 0 column.
  </rule>
  <rule number="9.21" name="A failed assault">
    If the defender wins, both sides keep their losses and stay where they are. The siege level does not
    change, and the siege goes on if a besieging unit survives.
  </rule>
  <rule number="9.22" name="A successful assault">
    Every defending unit and leader is eliminated, and the siege and Fieldworks markers are taken off. Taking
    a fort scores 2 VP and leaves the captor with an unfinished fort in its place. Taking a fortress scores 3
    VP and gives it to him whole; if it was originally the enemy's he must keep it garrisoned (8.24).
  </rule>

  <rule number="10.0" name="Raids">
    Auxiliaries that finish their activation in an enemy cultivated space, or at an enemy stockade or allied
    settlement, raid it (10.1). Militia may come out to defend a stockade (10.2). One roll decides success and
    losses (10.3), after which the raiders go home (10.4).
  </rule>
  <rule number="10.1" name="When a raid is made">
    Activated Auxiliaries have to raid if they finish in one of the enemy's original cultivated spaces, at his
    stockade, or at a settlement allied to him, unless 10.11 prevents it. It does not matter whether they
    moved there, retreated there or never left. Your other Auxiliaries and leaders in the space join in, and a
    single roll is made for them all. Without an activated Auxiliary in the space there is no raid.
  </rule>
  <rule number="10.11" name="Where there is no raid">
    A space cannot be raided if it contains anyone's fort or fortress, your own stockade, or any of your
    Drilled Troops. Auxiliaries that stop there simply stay, and do not go home.
  </rule>
  <rule number="10.12" name="A raid after a battle">
    Having fought a battle does not excuse Auxiliaries from raiding. If they beat a stockade's garrison with
    no Drilled unit of their own left there, the stockade still stands and they must raid it.
  </rule>
  <rule number="10.13" name="Raids by units left behind">
    Auxiliaries that a force leaves along its route must raid too, if their space is a target (10.1). These
    raids wait until the force's movement and battles are over, and each space has its own roll. The Tactics
    used are those of the highest-ranking leader in that space, if any.
  </rule>
  <rule number="10.2" name="Militia against a raid">
    When a stockade in one of your own Departments is raided, you may defend it with exactly one unit out of
    that Department's Militia box. Enemy Raided markers do not prevent this. It is not allowed when the same
    raiders have had a battle there earlier in the Action Phase.
  </rule>
  <rule number="10.21" name="The battle with the Militia">
    The raiders have to attack the Militia unit in an ordinary battle, subtracting 1 for the stockade. A
    surviving Militia unit goes back to its box, whoever wins.
  </rule>
  <rule number="10.22" name="If the raiders win">
    Raiders who beat the Militia go on to roll for the raid (10.3). Only that roll, and not the battle, can
    destroy the stockade.
  </rule>
  <rule number="10.23" name="If the raiders lose">
    Raiders beaten by the Militia fall back to the space they came from (7.92), without rolling for the raid
    or going home. If the space they fall back to is itself a target, they must raid that (10.1).
  </rule>
  <rule number="10.3" name="The raid roll">
    After the defender's chance to play Blockhouses, roll a die on the Raid Table; 5 or more succeeds. Add the
    leader's Tactics, add 1 if any Rangers take part, and subtract 1 in an enemy Department if more than one
    unit, full or reduced, sits in its Militia box. Against a stockade, an allied settlement or Blockhouses,
    the raiders lose two steps on a total of 4 or of 0 or less, and one step on 1, 2 or 5. Elsewhere they use
    the Cultivated column, losing two steps on 0 or less and one on 4 or 5.
  </rule>
  <rule number="10.31" name="Results of a raid">
    A successful raid puts your Raided marker in the space (but see 10.33) and destroys any stockade, for
    which no further VP is given. If the target was a settlement allied to the enemy, that tribe's units are
    eliminated throughout the map, except besieged ones. All this happens even when the raiders are wiped out.
    You may take the raiders' step losses from whichever of them you please, and need not reduce before
    eliminating.
  </rule>
  <rule number="10.32" name="Leader casualties in a raid">
    Leaders on a raid are at risk if the die shows 1 before modifiers, and also if it shows 6 when the
    Stockade/Settlement column is in use. Roll for each of them, even after a raid that cost no steps; a 1
    kills him.
  </rule>
  <rule number="10.33" name="Raiding a space again">
    A further Raided marker can be earned in a marked space only by raiding a real stockade or an enemy-allied
    settlement there; Blockhouses does not count as one. In any other marked space success brings nothing. The
    raiders must roll even so, risk their steps and leaders, and go home.
  </rule>
  <rule number="10.4" name="Going home">
    Once a raid has been rolled, whatever came of it, every surviving unit and leader that took part goes
    home. Indians return to their settlement (10.41) or go with a leader (10.422); the others go to the
    nearest fortification (10.42) or, except Rangers, follow an Indian (10.413). At the end of the year,
    Indians not at a friendly fortification go home too, as do leaders alone in the wilds (4.0). The pieces
    are simply put down at their destination, and cannot be intercepted.
  </rule>
  <rule number="10.41" name="Indians going home">
    An Indian unit goes home to the settlement of its own tribe, and to no other. Its one alternative is to go
    with a leader to a fortification (10.422). If it can do neither, it is eliminated.
  </rule>
  <rule number="10.411" name="An occupied settlement">
    Indians cannot go home to a settlement where the enemy has any unit or fortification; his leaders alone do
    not close it. A unit shut out in this way is eliminated, unless a leader takes it with him (10.422).
  </rule>
  <rule number="10.412" name="The Cherokee">
    The Cherokee have no settlement to return to. When they have to go home they are eliminated, unless a
    leader takes them with him (10.422).
  </rule>
  <rule number="10.413" name="Following Indians home">
    Leaders and Coureurs may go to a settlement, but only in the company of an Indian unit that is going home
    there from their space. Rangers may never do so.
  </rule>
  <rule number="10.42" name="Leaders, Coureurs and Rangers going home">
    These pieces go to their side's nearest fortification that is not under siege (10.421), unless they follow
    an Indian (10.413). Where several are equally near, the owner chooses for each piece. One that must go
    home and can reach no fortification is eliminated.
  </rule>
  <rule number="10.421" name="Finding the nearest fortification">
    Count the fewest connections to each fortification. Terrain and enemy pieces along the way make no
    difference, but arrows cannot be counted along.
  </rule>
  <rule number="10.422" name="Indians going with a leader">
    Indians may pass up their settlement and go to the nearest friendly fortification, but only if a leader
    from their space goes to that same place. This is also open to Cherokee, and to tribes whose settlement
    the enemy holds.
  </rule>

  <rule number="11.0" name="Winter attrition">
    At the end of every year, just before the victory check, Drilled Troops without proper quarters suffer
    losses. Who is affected is set out in 11.1, and what they lose in 11.2.
  </rule>
  <rule number="11.1" name="Who suffers in winter">
    Attrition strikes Drilled Troops alone, whether or not they are in supply. If unbesieged, they are safe in
    their side's original cultivated spaces, in their own fortress, and at their own fort or stockade when the
    stack has no more than four units, counting Auxiliaries but not leaders. In a larger stack at such a fort
    or stockade all the Drilled Troops suffer, as they do anywhere else, Amphib markers included. Besieged
    Drilled Troops suffer wherever they are.
  </rule>
  <rule number="11.2" name="Winter losses">
    In a stack that suffers, count the Drilled units showing their reduced side and eliminate half that
    number, rounding up; the owner picks which. After that, turn each full-strength Drilled unit to its
    reduced side. A reduced unit with no other friendly unit beside it in the space survives.
  </rule>

  <rule number="12.0" name="Supply">
    Drilled Troops are in supply when they can trace a line (12.2) to a source (12.1). They need it to build,
    to roll for a siege and to be restored (12.3). Other units and leaders never need it.
  </rule>
  <rule number="12.1" name="Sources of supply">
    The French draw supply from whichever of Québec, Montréal and Louisbourg they control. The British draw it
    from any original fortress of theirs that they control, and from Québec or Louisbourg once they control
    those, but never from Montréal. An Amphib marker is also a British source, even for besiegers, unless the
    French have an unbesieged unit or fortification there. Supply is checked afresh whenever Drilled Troops
    need it.
  </rule>
  <rule number="12.2" name="Supply lines">
    A supply line runs along connections from the unit to a source, and may be as long as you like; a unit at
    a source needs none. It cannot go through unbesieged enemy units or fortifications, though it can pass a
    fort or fortress that you are besieging. The terrain along it must also satisfy 12.21.
  </rule>
  <rule number="12.21" name="Supply through the wilds">
    A supply line passes freely through cultivated spaces, friendly fortifications and, for the British,
    Amphib markers. It can cross any other space only by entering and leaving it over water connections. The
    space the unit stands in is exempt, but the first one beyond it is not.
  </rule>
  <rule number="12.3" name="Being out of supply">
    Drilled Troops that are out of supply cannot be restored, and cannot be the unit that you need in order to
    build, roll for a siege or play Surrender!. They can still move, fight and assault, and their siege keeps
    its level. They are back in supply as soon as a line opens, so a stockade just built can make the next one
    possible.
  </rule>

  <rule number="13.0" name="Victory">
    The game is decided at the end of a year, by victory points or by British conquest (13.1). Points are
    scored as listed in 13.2. Players may bid points for the choice of side (13.3).
  </rule>
  <rule number="13.1" name="The victory check">
    Nobody can win before the check that closes each year, however high the score goes in the meantime. Look
    first for sudden death (13.11). If there is none and the scenario's last year is over, apply 13.12 for
    1759 or 13.13 for 1762.
  </rule>
  <rule number="13.11" name="Sudden death">
    At any year's victory check the British win, regardless of VP, if all eleven fortresses are under their
    control and they alone have units or fortifications at both Niagara and Ohio Forks. Failing that, a side
    that leads by at least 11 VP wins. The French need a lead of only 8 at the end of 1760, and only 5 at the
    end of 1761.
  </rule>
  <rule number="13.12" name="Victory in 1759">
    When a scenario ends in 1759 without sudden death, the British win regardless of VP if they control their
    own eight fortresses and any two of four objectives: Québec, Montréal, Niagara, Ohio Forks. Either of the
    last two counts only while British units or fortifications, and no French ones, stand in it. For this test
    a siege does not cost the British one of their own fortresses unless the besiegers have both a leader and
    Drilled Troops in supply. If the British fall short, whoever leads in VP wins.
  </rule>
  <rule number="13.13" name="Victory in 1762">
    When a scenario ends in 1762 without sudden death, any French lead in VP wins for the French. The British
    win only with a lead of at least 5.
  </rule>
  <rule number="13.14" name="Draws">
    The game is drawn if its last year ends with no winner: a score of exactly 0 in 1759, or from 0 to a
    British lead of 4 in 1762. Under the tournament option a draw counts as a French win.
  </rule>
  <rule number="13.2" name="Victory points">
    You score 3 VP for taking or regaining a fortress, 2 for taking a fort, and 1 for capturing a stockade or
    destroying it in battle. You score 1 for beating, in battle, a side that had any Regulars or at least
    five units (7.81), and 1 for taking over Niagara or Ohio Forks (13.23). Raided markers bring half a point
    each at the end of the year, rounded up (13.22). Demolishing your own finished fort costs 1 VP, as does
    having Massacre! played against you. One action can earn several of these awards.
  </rule>
  <rule number="13.21" name="The score">
    There is a single score, showing by how much one side leads. A point gained by one player is therefore a
    point lost by the other, and the lead has no upper limit.
  </rule>
  <rule number="13.22" name="Scoring raids">
    At the end of the year each side counts its own Raided markers and scores 1 VP for every two, an odd one
    earning a whole point. All Raided markers then come off the map.
  </rule>
  <rule number="13.23" name="Niagara and Ohio Forks">
    Each of these two spaces is worth 1 VP every time it passes from one side to the other, in addition to any
    other VP earned there. You take it from the previous holder by having a unit or fortification in it while
    he has neither, if only while marching through. The French are the first holders of both. Emptying or
    besieging the space does not change its holder.
  </rule>
  <rule number="13.3" name="Bidding for sides">
    Each player makes a secret bid of zero or more whole VP for the side he wants. If they want different
    sides, each gets his choice and nothing is paid. Otherwise the higher bid takes the side, with a die roll
    to break a tie. The winner pays his bid, tied or not, by moving the starting score that far in his
    opponent's favour.
  </rule>

  <rule number="14.0" name="Optional rules">
    Rules 14.1 to 14.7 apply only if they were chosen before play began. Any of them can be used without the
    others.
  </rule>
  <rule number="14.1" name="Pitt and the Revolution">
    Under this option, playing William Pitt or Diplomatic Revolution as an event helps the other to follow. At
    every later deal, if the other is among the discards, it is handed to its own side, Pitt to the British or
    the Revolution to the French, and counts towards that hand. This is done before any reshuffle. The French
    no longer receive theirs after Quiberon Bay.
  </rule>
  <rule number="14.2" name="Raids cost Militia">
    Under this option, each enemy Raided marker put in one of your Departments costs you one step from the
    Militia in that Department's box. You choose the unit. If the box is empty there is no loss.
  </rule>
  <rule number="14.3" name="Early Regulars cost a VP">
    Under this option, a player who plays British Regulars or French Regulars as an event before 1757 gives
    his opponent 1 VP. Using the card for its value costs nothing.
  </rule>
  <rule number="14.4" name="The besieged may surrender">
    Under this option, the garrison's owner may play Surrender! himself just before a siege roll that the
    besieger is entitled to make, if the besieger has passed up the chance. The card's usual conditions apply.
    The place and its VP go to the besieger, and the garrison marches out.
  </rule>
  <rule number="14.5" name="Either side may expel the Acadians">
    Under this option, Acadians Expelled is an event for both players. It does exactly the same whichever of
    them plays it.
  </rule>
  <rule number="14.6" name="The British card swap">
    Under this option, in 1757 and later, the British may make one exchange after looking at each season's
    deal. They name a British Regulars or Highlanders card that is among the discards, discard a card at
    random, and take the named one. If the card lost is Surrender!, it brings a reshuffle as usual (5.25).
  </rule>
  <rule number="14.7" name="Open auction">
    Under this option the sides are auctioned openly, in place of sealed bids (13.3). The player who wins a
    roll-off has to open, naming a side and a bid of zero or more whole VP. The players then take turns either
    to raise the bid for that side or to give way and play the other one. The last bidder pays by moving the
    starting score that many points towards his opponent.
  </rule>
</part>
