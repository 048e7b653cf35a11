<?xml version="1.0" encoding="UTF-8"?>
<!-- The scores are those of the Playbook's chronology, at the end of each season. -->
<part>
  <chronology name="The war, season by season" track="vp" by="year season" above="French lead" below="British lead">
    <description>The real war, scored as if it had been a game.</description>

    <date at="1755 early" name="Early 1755" title="Four expeditions" value="0">
      <p>
        Braddock meets the governors at Alexandria in April, and they agree to move on Fort Duquesne, Niagara, Crown
        Point and Acadia all in one summer. Off Newfoundland, Boscawen takes two ships of the French troop convoy; the
        rest get through. Braddock's axemen start to cut a road over the mountains.
      </p>
    </date>

    <date at="1755 late" name="Late 1755" title="The Monongahela and Lake George" value="1">
      <p>
        On 9 July, a few miles short of his goal, Braddock loses two thirds of the men with him, and is mortally
        wounded. Shirley gets no farther than Oswego. Johnson's New Englanders beat off Dieskau and take him prisoner,
        but stay where they are. Only in Acadia does the plan work, and the deportations follow. By autumn the back
        settlements are in flames.
      </p>
      <p name="The score">A battle to each side, and a point to the French for raids.</p>
    </date>

    <date at="1756 early" name="Early 1756" title="War is declared" value="1">
      <p>
        In March Léry comes through the snow and blows up Fort Bull, with the stores meant for Oswego. May brings both
        the formal declaration of war and Montcalm. The British, changing commanders, do almost nothing.
      </p>
    </date>

    <date at="1756 late" name="Late 1756" title="Oswego falls" value="4">
      <p>
        Montcalm crosses Lake Ontario and takes Oswego in August, with about 1,600 prisoners, some of whom his allies
        kill. Webb, sent to help, burns the forts at the Oneida Carry and hurries back down the Mohawk. In Pennsylvania
        the loss of Fort Granville is answered by Armstrong's attack on Kittanning.
      </p>
      <p name="The score">The French gain 2 for the fort, lose 1 for the massacre, and gain 2 on balance from raids.</p>
    </date>

    <date at="1757 early" name="Early 1757" title="A winter blow miscarries" value="3">
      <p>
        Rigaud appears before William Henry in March with scaling ladders, finds the garrison awake, and has to be
        content with burning its boats. Loudoun, at odds with every assembly, draws the regulars off to the coast. Word
        of Oswego brings warriors to Montréal from as far away as Lake Superior.
      </p>
      <p name="The score">A battle to the British.</p>
    </date>

    <date at="1757 late" name="Late 1757" title="William Henry" value="5">
      <p>
        Loudoun learns how many French ships lie at Louisbourg, and gives up. Behind his back Montcalm brings 8,000 men
        up Lake George, and on 9 August Monro capitulates. The killings next day break the trust between the French and
        their allies. Montcalm levels the fort and lets his Canadians go to the harvest. In November raiders destroy
        German Flatts.
      </p>
      <p name="The score">
        The French gain 2 for the fort and 2 for raids, and lose 1 each for the massacre and the demolition.
      </p>
    </date>

    <date at="1758 early" name="Early 1758" title="Pitt takes hold" value="4">
      <p>
        New generals, new regiments and a promise to pay the colonies' bills put some 45,000 men in the field against a
        hungry Canada. Abercromby gathers on Lake George, and Forbes starts a fortified road across Pennsylvania. On 8
        June Amherst's army fights its way ashore near Louisbourg.
      </p>
      <p name="The score">A battle to the British.</p>
    </date>

    <date at="1758 late" name="Late 1758" title="One disaster and three prizes" value="1">
      <p>
        Abercromby wrecks his army on the log wall at Carillon on 8 July. But Louisbourg gives in on the 26th, and in
        August Bradstreet burns Fort Frontenac, the storehouse of the west. Though Grant's advance party is cut to
        pieces outside Fort Duquesne, the Ohio nations make peace, and in November Forbes finds the place a smoking
        ruin.
      </p>
      <p name="The score">
        The British gain 3 for Louisbourg, and 1 each for Frontenac, the demolition of Fort Duquesne and Ohio Forks. The
        French gain 2 for battles and 1 for raids.
      </p>
    </date>

    <date at="1759 early" name="Early 1759" title="Wolfe before Québec" value="2">
      <p>
        Saunders takes a great fleet up a river that the French thought too dangerous for one, and Wolfe camps within
        sight of the city at the end of June. He shells the town and lays waste the parishes, but cannot draw Montcalm
        out. His attack by the Montmorency falls on 31 July costs over 400 men.
      </p>
      <p name="The score">A battle to the French.</p>
    </date>

    <date at="1759 late" name="Late 1759" title="The year of victories" value="-9">
      <p>
        Niagara surrenders to Johnson in July, once the force coming to save it has been destroyed, and the French blow
        up Carillon and St-Frédéric as Amherst approaches. On 13 September Wolfe climbs to the Plains of Abraham and
        wins a battle that kills both him and Montcalm; the city yields five days later. Rogers burns Odanak in October.
        In November Hawke ruins the French navy.
      </p>
      <p name="The score">
        The British gain 2 for the demolished forts, 2 for battles, 3 for Niagara and its fort, 3 for Québec and 1 for a
        raid.
      </p>
    </date>

    <date at="1760 early" name="Early 1760" title="Sainte-Foy" value="-8">
      <p>
        Lévis comes down the river with the thaw, and on 28 April beats Murray's scurvy-ridden garrison in a bloodier
        fight than September's. Both armies then watch the river. The ships that come in May are British, and Lévis goes
        back to Montréal.
      </p>
      <p name="The score">A battle to the French.</p>
    </date>

    <date at="1760 late" name="Late 1760" title="Montréal" value="-12">
      <p>
        Murray comes up from Québec, Haviland down the Richelieu, and Amherst down the rapids from Lake Ontario, delayed
        for a week by Pouchot at Fort Lévis. The militia go home to save their farms. On 8 September Vaudreuil signs
        away all Canada, and Lévis has the colours burned rather than hand them over.
      </p>
      <p name="The score">
        The British gain 1 for the stockade and 3 for Montréal. A lead of 12 wins by sudden death (13.11).
      </p>
    </date>

    <date at="1761 early" name="Early 1761" title="Canada occupied">
      <p>
        British officers govern the St. Lawrence, and small garrisons take over the western posts. Far to the south,
        Grant marches against the Cherokee.
      </p>
    </date>

    <date at="1761 late" name="Late 1761" title="Peace talks fail">
      <p>
        Pitt and Choiseul cannot agree on the Newfoundland fishery. France turns to Spain, and Pitt, refused a war with
        that country too, resigns in October.
      </p>
    </date>

    <date at="1762 early" name="Early 1762" title="The war moves south">
      <p>
        Regiments from America take Martinique and lay siege to Havana. In June a small French squadron surprises St.
        John's in Newfoundland.
      </p>
    </date>

    <date at="1762 late" name="Late 1762" title="The peace">
      <p>
        St. John's is retaken in September, after the fight at Signal Hill. Terms are agreed at Fontainebleau in
        November and signed in Paris the next February. France gives up Canada and gets back her richest sugar islands.
        The Indian nations are not consulted.
      </p>
    </date>
  </chronology>
</part>
