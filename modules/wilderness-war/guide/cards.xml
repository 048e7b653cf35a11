<?xml version="1.0" encoding="UTF-8"?>
<part>
  <group section="The cards in history">
    <article id="campaign" name="Campaign" about="card-1 card-2 card-3 card-4">
      <p>
        London planned four expeditions for 1755 and three for 1758, on the reasoning that Canada had too few men to
        meet them all. The timing seldom worked until 1760, when three armies that had set out hundreds of miles apart
        reached Montréal within about two days of one another.
      </p>
    </article>
    <article id="bastions-repaired" name="Bastions Repaired" about="card-5">
      <p>
        Most American forts were cribs of logs packed with earth. Such walls swallowed round shot, and a garrison with
        shovels could make good overnight much of what the guns had done by day. Masonry was less forgiving: at
        Louisbourg the damp had been rotting the mortar long before any enemy came.
      </p>
    </article>
    <article id="surrender" name="Surrender!" about="card-6">
      <p>
        Custom allowed a commander to give up without disgrace once his walls were breached and no help was near.
        Oswego, William Henry, Frontenac, Louisbourg, Niagara and Québec all changed hands by signature. What remained
        to argue over was whether the garrison marched out with its colours.
      </p>
    </article>
    <article id="massacre" name="Massacre!" about="card-7">
      <p>
        Warriors served without pay, for prisoners and plunder, and European terms of surrender denied them both. After
        William Henry fell they set upon the departing column, killing perhaps as many as 185 people and carrying off
        several hundred. Amherst cited such deeds when he refused the French army the honours of war in 1760.
      </p>
    </article>
    <article id="coehorns" name="Coehorns &amp; Howitzers" about="card-8">
      <p>
        The coehorn, named for the Dutch engineer Menno van Coehoorn, was a mortar light enough for a few men to carry.
        Like the howitzer, it dropped exploding shells behind a rampart, where a frontier fort had little but wooden
        barracks to shelter in.
      </p>
    </article>
    <article id="fieldworks" name="Fieldworks" about="card-9 card-10">
      <p>
        In little more than a day in July 1758, Montcalm's men raised a log wall across the heights of Carillon and
        felled trees before it with their branches sharpened. Abercromby attacked without waiting for his cannon, and
        lost nearly 2,000 men to an army a quarter the size of his own.
      </p>
    </article>
    <article id="ambush" name="Ambush!" about="card-11 card-12">
      <p>
        A column on a forest track could be a mile long and see only a few yards to either side. On the morning of 8
        September 1755, Ephraim Williams and the Mohawk leader Hendrick led about a thousand men into Dieskau's trap
        south of Lake George. Both died in what New Englanders called the Bloody Morning Scout.
      </p>
    </article>
    <article id="blockhouses" name="Blockhouses" about="card-13">
      <p>
        A house of squared logs, with loopholes and an overhanging upper floor, was proof against muskets, and raiders
        carried nothing heavier. Families who reached one in time usually lived, though they might watch their barns and
        harvest burn.
      </p>
    </article>
    <article id="foul-weather" name="Foul Weather" about="card-14">
      <p>
        Fog and contrary winds helped to keep Loudoun's expedition in port until it was too late to attack Louisbourg in
        1757. That September a hurricane caught Admiral Holburne's fleet off Cape Breton, wrecked the Tilbury and
        dismasted many of his other ships.
      </p>
    </article>
    <article id="lake-schooner" name="Lake Schooner" about="card-15">
      <p>
        An army in open rowing boats dared not pass even one small ship with cannon. In 1759 four French vessels on Lake
        Champlain held Amherst at Crown Point from August to October, while he built a squadron to match them. By then
        the season was gone.
      </p>
    </article>
    <article id="george-croghan" name="George Croghan" about="card-16">
      <p>
        An Irish-born fur trader in Pennsylvania, Croghan knew the Ohio paths and spoke with their people in their own
        tongues. He brought Braddock the handful of Indian scouts who stayed with that army, and from 1756 was William
        Johnson's deputy for Indian affairs.
      </p>
    </article>
    <article id="amphibious-landing" name="Amphibious Landing" about="card-17 card-18 card-19 card-20">
      <p>
        At Louisbourg the surf kept Amherst's men aboard ship for six days. On 8 June 1758 Wolfe was about to call off
        the attempt under heavy fire, when a few boats found a gap in the rocks that the defenders could not see, and
        the rest followed them in.
      </p>
    </article>
    <article id="louisbourg-squadrons" name="Louisbourg Squadrons" about="card-21">
      <p>
        In 1757 three French squadrons slipped across the Atlantic separately, giving Dubois de La Motte eighteen ships
        of the line at Louisbourg. The fortress was saved without a battle. But the fleet took typhus home to Brest,
        where thousands died, and France never again gathered such a force in Canadian waters.
      </p>
    </article>
    <article id="vaudreuil-interferes" name="Governor Vaudreuil Interferes" about="card-22">
      <p>
        Vaudreuil, the first Canadian-born governor of New France, believed in raids and in holding every outpost.
        Montcalm believed in regular troops and in drawing them together. Each filled his letters to Versailles with
        complaints of the other.
      </p>
    </article>
    <article id="northern-alliance" name="Northern Indian Alliance" about="card-23 card-24 card-25">
      <p>
        The Abenaki of Odanak and the Mohawk of Kahnawake had fought beside the French for generations, as allies and
        never as subjects. They called the governor Onontio, and expected a father's generosity from him. In 1757 some
        1,800 warriors, from over thirty nations, joined Montcalm.
      </p>
    </article>
    <article id="western-alliance" name="Western Indian Alliance" about="card-26 card-27">
      <p>
        The Delaware and Shawnee had moved to the Ohio after losing their lands farther east, and wanted neither empire
        there. Braddock's defeat made up their minds. Under leaders such as Shingas they carried the war to the farms
        that stood on their old homes.
      </p>
    </article>
    <article id="iroquois-alliance" name="Iroquois Alliance" about="card-28">
      <p>
        Since 1701 the Haudenosaunee had kept their independence by treating with both Montréal and Albany and belonging
        to neither. In 1759, judging that France would lose, they sent nearly a thousand warriors with the British to
        Niagara.
      </p>
    </article>
    <article id="mohawks" name="Mohawks" about="card-29">
      <p>
        William Johnson lived among the Mohawk, who named him Warraghiyagey, and he had eight children with Molly Brant.
        They followed him to Lake George in 1755. There they lost their old leader Hendrick, and found themselves
        fighting their own kin from Canada.
      </p>
    </article>
    <article id="cherokees" name="Cherokees" about="card-30">
      <p>
        Several hundred Cherokee came north in 1757 and 1758, and were the best scouts that Virginia and Pennsylvania
        had. Forbes treated them as hired soldiers and kept them waiting for months. Most had gone home before his army
        marched.
      </p>
    </article>
    <article id="cherokee-uprising" name="Cherokee Uprising" about="card-31">
      <p>
        Virginian settlers killed Cherokee warriors on their way home from helping the British; revenge followed, and
        South Carolina's governor took a peace delegation hostage. In 1760 the Cherokee starved out Fort Loudoun on the
        Little Tennessee. They made terms in 1761, after James Grant had burned fifteen of their towns.
      </p>
    </article>
    <article id="treaty-of-easton" name="Treaty of Easton" about="card-32">
      <p>
        Some five hundred delegates of thirteen nations met colonial officials in October 1758, and were promised that
        settlers would stay east of the Alleghenies. The Moravian missionary Christian Frederick Post took the news to
        the Ohio. Within a month the French, left without allies, had blown up Fort Duquesne.
      </p>
    </article>
    <article id="indians-desert" name="Indians Desert" about="card-33">
      <p>
        What officers called desertion was to a warrior simply going home. He had sworn no oath, his village could ill
        afford deaths, and the winter hunt would not wait. One success was usually reason enough to end a campaign.
      </p>
    </article>
    <article id="small-pox" name="Small Pox" about="card-34">
      <p>
        Crowded camps bred the disease, and Canada suffered a severe epidemic from 1755 to 1757. Warriors carried it
        back from William Henry to the Great Lakes, where it devastated their villages. Far fewer of them came east the
        next year.
      </p>
    </article>
    <article id="courier-intercepted" name="Courier Intercepted!" about="card-35">
      <p>
        On 4 August 1757 General Webb's aide wrote to Colonel Monro, besieged in William Henry, that he should think of
        getting the best terms he could. The messenger was killed in the woods. Montcalm kept the letter until his
        batteries had done their work, and then sent it in under a flag of truce.
      </p>
    </article>
    <article id="bigot" name="François Bigot" about="card-36">
      <p>
        As intendant, Bigot bought the colony's supplies from companies in which he and his friends had shares, and gave
        banquets while Québec lived on a few ounces of bread a day. After the war he was put in the Bastille, tried, and
        banished from France.
      </p>
    </article>
    <article id="ministerial-crisis" name="British Ministerial Crisis" about="card-37">
      <p>
        The loss of Minorca brought down Newcastle's government in 1756. George II dismissed Pitt the next April, and
        for nearly three months Britain was at war with no settled ministry. In the end the two rivals shared power: one
        found the votes and the money, and the other spent them.
      </p>
    </article>
    <article id="regiments-dispersed" name="Provincial Regiments Dispersed for Frontier Duty" about="card-38">
      <p>
        At twenty-three, George Washington was expected to cover some 350 miles of Virginia frontier with a regiment
        that was always far below strength. He protested that scattering it in little forts protected nobody. The
        burgesses, whose voters lived there, insisted.
      </p>
    </article>
    <article id="stingy-assembly" name="Stingy Provincial Assembly" about="card-39 card-40">
      <p>
        A colony's soldiers were paid by its elected assembly, which used each request for money to wring powers from
        the governor. Pennsylvania's held up its defence grants in 1755, as the frontier burned, over whether the Penn
        family's lands should be taxed.
      </p>
    </article>
    <article id="colonial-politics" name="British Colonial Politics" about="card-41 card-42">
      <p>
        Loudoun gave the assemblies orders, and they answered with delay. Pitt offered to repay much of their expense,
        and to let their officers' rank count beside that of regulars. Massachusetts, which had just balked at about two
        thousand men, promptly voted seven thousand.
      </p>
    </article>
    <article id="raise-provincials" name="Raise Provincial Regiments" about="card-43 card-44 card-45">
      <p>
        Provincials were volunteers, enlisted for a bounty and for one campaign, and they regarded those terms as a
        contract. Regular officers thought them unruly. Yet they cut the roads and rowed the boats, and in 1758 more
        than twenty thousand were voted.
      </p>
    </article>
    <article id="colonial-recruits" name="Colonial Recruits" about="card-46">
      <p>
        The British colonies refilled their companies each spring with younger sons and labourers, for whom a summer's
        pay was a start towards a farm. Canada, with some 70,000 people against more than a million, could find more men
        only by taking them from the harvest.
      </p>
    </article>
    <article id="troop-transports" name="Troop Transports &amp; Local Enlistments" about="card-47">
      <p>
        Sickness wore down a battalion faster than fighting did. The British made up numbers with drafts from regiments
        at home and by signing on colonists, indentured servants among them, to their masters' fury. France's last
        convoy to reach Québec, in May 1759, brought about 400 recruits.
      </p>
    </article>
    <article id="victories-in-germany" name="Victories in Germany" about="card-48">
      <p>
        Both crowns kept one eye on Hanover, George II's other realm, which France hoped to seize and trade for any lost
        colonies. Rossbach in 1757 and Minden in 1759 spoiled that plan. Pitt later told the Commons that America had
        been conquered in Germany.
      </p>
    </article>
    <article id="call-out-militias" name="Call Out Militias" about="card-49 card-50 card-51 card-52">
      <p>
        Every Canadian man from sixteen to sixty belonged to his parish company, and in 1759 more than ten thousand
        turned out. The militia of the British colonies was chiefly a home guard and a pool of recruits. Quaker
        Pennsylvania began the war with none at all.
      </p>
    </article>
    <article id="rangers" name="Rangers" about="card-53">
      <p>
        Robert Rogers of New Hampshire led scouts towards the French forts by whaleboat in summer, and on skates and
        snowshoes in winter. He was sometimes badly beaten, but he brought back the only news that his generals had. The
        rules of ranging that he wrote in 1757 are still quoted to soldiers.
      </p>
    </article>
    <article id="light-infantry" name="Light Infantry" about="card-54">
      <p>
        Thomas Gage, who had led Braddock's advance guard, raised the 80th Foot in the winter of 1757 to do the rangers'
        work under army discipline. Its men wore brown. Soon other battalions were picking out their best shots, and
        cutting down their coats and hats for the woods.
      </p>
    </article>
    <article id="french-regulars" name="French Regulars" about="card-55 card-56 card-68">
      <p>
        Six battalions sailed with Dieskau in 1755, two with Montcalm in 1756, and two of the Berry regiment in 1757;
        Louisbourg received two more in 1758. Bougainville, sent to beg for others, recalled the minister's reply: when
        the house is on fire, one does not trouble about the stables.
      </p>
    </article>
    <article id="british-regulars" name="British Regulars" about="card-57 card-58 card-59 card-64">
      <p>
        Before 1755 Britain kept only a few regiments in mainland America, most of them in Nova Scotia. By 1758 there
        were over twenty thousand redcoats. Command of the sea let them arrive, and Parliament's credit kept them fed.
      </p>
    </article>
    <article id="highlanders" name="Highlanders" about="card-60 card-61 card-63">
      <p>
        Little more than ten years after Culloden, the crown was recruiting among the clans that had fought against it.
        Simon Fraser, whose father had been beheaded as a Jacobite, raised the 78th. The Black Watch lost about half its
        men in one afternoon at Ticonderoga.
      </p>
    </article>
    <article id="quiberon-bay" name="Quiberon Bay" about="card-62">
      <p>
        On 20 November 1759, with night and a gale coming on, Hawke chased the Brest fleet in among the reefs of the
        Breton coast. The French lost six ships of the line, and others were trapped up a river for more than a year.
        The next spring, the first sail that Lévis saw at Québec was British.
      </p>
    </article>
    <article id="royal-americans" name="Royal Americans" about="card-65">
      <p>
        The regiment was meant to draw on the German settlers of Pennsylvania, so Parliament allowed it to commission
        foreign Protestants. Two of them, the Swiss Henry Bouquet and Frederick Haldimand, became some of the army's
        ablest officers in America. It lived on as the King's Royal Rifle Corps.
      </p>
    </article>
    <article id="acadians-expelled" name="Acadians Expelled" about="card-66">
      <p>
        The Acadians had lived under British rule since 1713, refusing any oath that might make them bear arms. In 1755
        some seven thousand were put aboard ships and scattered among the colonies, and their villages burned. More
        followed in 1758, and thousands died. Some of the survivors became the Cajuns of Louisiana.
      </p>
    </article>
    <article id="william-pitt" name="William Pitt" about="card-67">
      <p>
        Pitt is said to have declared that he could save the country and that nobody else could. He paid Prussia to
        occupy France in Europe, sent the fleet and army against her colonies, and promoted young officers over their
        seniors. The national debt nearly doubled in the war.
      </p>
    </article>
    <article id="diplomatic-revolution" name="Diplomatic Revolution" about="card-69">
      <p>
        In January 1756 Britain came to terms with Prussia; in May, Bourbon France and Habsburg Austria ended a rivalry
        of more than two centuries. Frederick marched into Saxony that August. From then on, Canada had to compete for
        men and money with a great war in Germany.
      </p>
    </article>
    <article id="intrigues-against-shirley" name="Intrigues Against Shirley" about="card-70">
      <p>
        Shirley, a lawyer by training, became commander-in-chief when Braddock died. He quarrelled with Johnson over
        Indian affairs, and with New York's De Lancey faction over army contracts. Their letters to London, helped along
        by Thomas Pownall, had him recalled in 1756; Pownall got his governorship.
      </p>
    </article>
  </group>
</part>
