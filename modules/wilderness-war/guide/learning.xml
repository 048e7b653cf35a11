<?xml version="1.0" encoding="UTF-8"?>
<part>
  <group section="Learning the game">
    <article id="first-game" name="Your first game">
      <p>
        Two empires contest the forests between the St. Lawrence and the Atlantic colonies. France starts with the
        better generals and most of the Indian allies. Britain grows stronger every year, but has only so many years.
        You need not learn the rules before you play: the table offers what is legal, and names the rule behind whatever
        it refuses.
      </p>
      <p name="Where to begin">
        The start screen has five lessons, each a short game played for you and explained step by step. Take the four
        battles first, then the year 1757. At any step you can take over and try something else. After that, play Annus
        Mirabilis, the shortest scenario.
      </p>
      <p name="One card, one action">
        Each season you are dealt a hand, and the sides take turns to play one card (4.0). A card can do one of three
        things: set troops moving (5.3), build stockades or forts (5.4), or bring about the event printed on it (5.5).
        Its value, from 1 to 3, measures how much it moves or builds. You will never have cards enough for all you want
        to do, and that is the game.
      </p>
      <p name="Moving an army">
        An army moves under a leader, whose three figures are Initiative, Command and Tactics (3.2). The card must be
        worth at least his Initiative, so a 1 is a quick general and a 3 a slow one. Command is the number of units he
        can take along, and Tactics is added to his dice. Marching through forest is slow (6.2), boats cover nine spaces
        (6.3), and ships go from port to port in one move (6.4).
      </p>
      <p name="Two kinds of soldier">
        Drilled Troops are the regiments (3.11). They win big battles, build, and take forts, but they need supply and
        winter quarters, and are lost if beaten with no farmland or fortification to fall back on (7.92). Auxiliaries
        are the Indians, Coureurs and Rangers (3.13). They are weak in a stand-up fight, but they go anywhere, guide the
        regiments through the woods, and raid.
      </p>
      <p name="Fighting">
        Enter a space that the enemy holds and there is a battle. Each side adds up its strength, rolls one die on the
        combat table, and inflicts that many step losses; whoever inflicts more wins, and the defender wins a tie (7.5,
        7.8). A garrison may shelter in its fort instead. Then you need further cards to besiege it (8.2) and storm it
        (9.0).
      </p>
      <p name="Winning">
        There is one score, which swings towards whoever gains a point. A fortress is worth 3, a fort 2, a stockade or a
        sizeable battle 1, and each successful raid a half (13.2). The score is looked at only at the end of a year. In
        Annus Mirabilis the side that leads after 1759 wins, unless the British hold enough of Canada to win outright
        (13.12).
      </p>
      <p name="Three things that catch beginners">
        Before the Late Season ends, get your Drilled Troops onto home farmland, into fortresses, or into forts and
        stockades in stacks of four or fewer (11.1). Do not attack out of bare wilderness with Drilled Troops unless you
        are sure to win (7.92). And a building card must be followed by something else before you build again (5.4).
      </p>
    </article>
    <article id="sequence" name="The sequence of play">
      <p>
        A year has an Early Season, a Late Season and a winter (4.0). Cards are played in the two seasons; the winter is
        only reckoned up.
      </p>
      <p name="1. The deal">
        Each hand is filled to its size: eight cards in 1755, nine in the scenarios that begin in 1757. William Pitt,
        Diplomatic Revolution and Quiberon Bay change those numbers. If Surrender! was discarded last season, the
        discards are first shuffled back in (5.25).
      </p>
      <p name="2. Action Phases">
        The sides alternate, one card at a time, until both are out of cards. The French begin, until Quiberon Bay. You
        may keep your last card for the next season, though not twice running. The Late Season then repeats steps 1 and
        2.
      </p>
      <p name="3. Going home">
        Indians who are neither at their settlement nor at a friendly fortification go home, and so do leaders left
        alone in the wilds (10.4).
      </p>
      <p name="4. Raids are scored">
        Each side gains half a point for each of its Raided markers, rounded up, and the markers come off (13.22).
      </p>
      <p name="5. Winter attrition">
        Drilled Troops without proper quarters suffer: half of the reduced units are lost, and then the full ones are
        reduced (11.1, 11.2).
      </p>
      <p name="6. The victory check">
        A lead of 11 ends the game in any year (13.11). After the scenario's last year, its own conditions apply (13.12,
        13.13).
      </p>
    </article>
    <article id="step-by-step" name="Each procedure in order">
      <p name="An activation">
        Name one force, one Drilled unit, or several Auxiliaries and leaders acting singly (5.32). Each in turn moves,
        fights and raids. A force that does not move may instead work at its siege (5.36). The enemy may play Foul
        Weather before a move begins; after that the British may play George Croghan or Amphibious Landing (5.56).
      </p>
      <p name="Entering a space">
        The enemy may play Lake Schooner. He may then try to intercept (6.7). If he has a fort or fortress there, he
        says who goes inside (8.1). If he made no interception attempt, he may try to avoid battle (6.8). Any of his
        units still outside must then be fought (7.1).
      </p>
      <p name="A battle">
        Militia join in (7.3). The attacker plays his events, then the defender (7.4). Both roll (7.5) and take their
        losses (7.6), with a check for each leader if the enemy hit on a natural 1 or 6 (7.7). The winner may score
        (7.81), Militia go back to their box, and the loser retreats (7.9).
      </p>
      <p name="A siege">
        It starts at level 0 when you stand outside a fort or fortress with nobody left to fight (8.21). From the next
        Action Phase, activating the senior leader with supplied Drilled Troops gives a siege roll (8.231), before which
        Coehorns and then Surrender! may be played. You may assault a fort at level 1 and a fortress at level 2 (8.24),
        and must inflict more than the defender does (9.2).
      </p>
      <p name="A raid">
        Auxiliaries that stop on enemy farmland, or at an enemy stockade or allied settlement, must raid (10.1). One
        Militia unit may come out to fight for a stockade (10.2). The defender may play Blockhouses, the raider rolls
        (10.3), and the survivors go home whatever the result (10.4).
      </p>
    </article>
  </group>

  <group section="Advice">
    <article id="advice" name="For either side">
      <p name="Count cards, not miles">
        A fort takes one card to reach and at least one more to reduce, and the army then needs a third to get into
        quarters. Before you set out, find those cards in your hand, at values that your leader can use. An offensive
        that runs out of cards in the Late Season pays for it in the winter (11.1).
      </p>
      <p name="Know your way back">
        Beaten attackers return to the space they came from, and Drilled Troops die there unless it is farmland or your
        fortification (7.92). A single stockade behind the army turns a catastrophe into a lost point. It also carries
        supply (12.21), without which there is no siege roll.
      </p>
      <p name="Mix your troops">
        In the woods, one Auxiliary spares a whole army both the halts of 6.2 and the penalty of 7.52. On farmland it is
        one Regular that you need (7.53). Look at the combat table too: strength 9 fires as well as 12, so the extra
        unit may be more use elsewhere.
      </p>
      <p name="What you build can be taken">
        A lost fort gives the enemy 2 points and a lost stockade 1. Pulling them down takes no card, and costs 1 for the
        fort and nothing for the stockade (5.46). But you can do it only in your own Action Phase, so look at the
        enemy's reach before you end it.
      </p>
      <p name="Half points add up">
        Raided markers are rounded up (13.22), so the first, third and fifth of a year are each worth a whole point.
        Indians cost half a point to activate (5.32): a card of value 2 sends four parties, against one attack by an
        army.
      </p>
      <p name="Watch the discards">
        They are open to both players (5.24). Once Foul Weather or Surrender! lies there, you can plan without it until
        the reshuffle. And keep two fronts alive, or a Campaign card will move only one useful force.
      </p>
    </article>
    <article id="french-advice" name="For the French" about="french">
      <p>
        You do not have to conquer anything. Get ahead while the enemy is clumsy, and then sell each point as slowly as
        you can.
      </p>
      <p name="Use Montcalm">
        Any card moves him, and he adds 2 to battle and siege rolls. Loudoun, Abercromby and Webb stir only for a 3.
        While that lasts you can strike at the Hudson Carry or Oswego, and be gone by boat before they answer. At +2 a
        siege roll against an unled garrison always reaches level 1 (8.231), so a fort can fall in two cards.
      </p>
      <p name="Raid every year">
        Aim for an odd number of markers (13.22). Open farmland is the cheap target; where stockades bar the way, slip a
        lone unit through them (6.6). Where Militia come out to fight (10.2), send two or three units under Dumas or
        Villiers, whose Tactics help in both the battle and the raid.
      </p>
      <p name="Five points is a threshold">
        With a lead of 5 the Northern and Western Indian Alliance rolls are no longer halved, so it can pay to score
        first and recruit afterwards. The western tribes also need your fort at Ohio Forks, and those of the Pays d'en
        Haut your fort at Niagara (5.531).
      </p>
      <p name="Spend Indians, save Regulars">
        Indians who are eliminated can be recruited again; Regulars and Coureurs cannot (5.52), and after Quiberon Bay
        your Regulars cannot even be restored. A Marine Detachment counts as a Regular, so one caught in the open hands
        over a point (7.81). Put it inside the fort, or march it away.
      </p>
      <p name="Louisbourg buys time">
        No landing can be made near Québec until it falls (6.431), and the siege roll there is harder than elsewhere
        (8.231). But its garrison has no retreat (7.92): what you leave there, you should expect to lose. Drucour's
        Tactics slow the siege even if he has few men.
      </p>
      <p name="The last year">
        Work out what the British can reach with the cards they have left, and demolish what you cannot hold (5.46).
        Remember that they win in 1759, whatever the score, with two of Québec, Montréal, Niagara and Ohio Forks
        (13.12). Call out the Canadian Militia before they arrive (7.3).
      </p>
    </article>
    <article id="british-advice" name="For the British" about="british">
      <p>
        You will have more of everything but time. Annus Mirabilis gives you six hands, and you start four points
        behind, so each season needs an objective.
      </p>
      <p name="Find a general">
        Most of your first leaders need a card of value 3, and those are also your reinforcement cards. Play the
        reinforcements early, since each brings a leader from the pool (5.55). A quick leader can command slow ones of
        no higher Command, and use their Command to move more units (5.34): Murray with Webb under him moves ten units
        on any card.
      </p>
      <p name="Choose how to win">
        In a game that ends in 1759, any two of Québec, Montréal, Niagara and Ohio Forks win regardless of points, so
        long as you keep your own fortresses (13.12). The two western posts are only forts. Taking Ohio Forks also
        scores an extra point (13.23) and ends the Western Indian Alliance events.
      </p>
      <p name="By sea">
        Louisbourg needs a card of value 3 with an Amphibious Landing (6.431), and then enough activations to reach
        siege level 2 and assault. Land in the Early Season, or the winter will find you outside the walls (11.1). An
        army at Halifax is never stranded: one more 3 takes it to any of your ports.
      </p>
      <p name="By land">
        Build as you advance. Stockades lift the halts for forest and mountain (6.2), carry supply (12.21) and give you
        a retreat (7.92). Since you cannot build twice running (5.4), alternate a march with a building card. Take
        Rangers or Light Infantry along: Light Infantry cannot be ambushed (7.56).
      </p>
      <p name="Guard the frontier cheaply">
        Two Militia units in a Department's box take 1 from every raid roll there, even when reduced (10.3). A stockade
        lets one of them fight the raiders first (10.2), and a Provincial nearby can intercept on farmland (6.7). Accept
        the odd raid rather than spend a whole season's cards on stopping it.
      </p>
      <p name="Raid back">
        Rangers add 1 to a raid (10.3). One Raided marker of yours is worth a whole point (13.22), and one in the St.
        Lawrence Department keeps the Canadian Militia out of every battle there for the rest of the year (7.3). A
        successful raid on a settlement removes its tribe from the map (10.31).
      </p>
    </article>
  </group>
</part>
