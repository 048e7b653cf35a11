<?xml version="1.0" encoding="UTF-8"?>
<part>
  <group section="The scenarios in history">
    <article id="annus-mirabilis" name="Annus Mirabilis" about="annus-mirabilis">
      <p>
        By 1757 Britain had lost an army on the Monongahela and her only post on the Great Lakes, and worse was to come.
        Two years later the news from Guadeloupe, Niagara, Minden and Québec came so fast that Horace Walpole joked of
        the church bells being worn threadbare. Few people in 1757 would have bet on it.
      </p>
    </article>
    <article id="early-war" name="Early War Campaign" about="early-war">
      <p>
        In the spring of 1755 the two crowns were officially at peace, and each was shipping troops to America. The
        quarrel was over the Ohio valley, where young George Washington had fired on a French party the year before and
        then surrendered at Fort Necessity. The farms of Pennsylvania and Virginia lay open, and neither Montcalm nor
        Pitt had yet been called on.
      </p>
    </article>
    <article id="late-war" name="Late War Campaign" about="late-war">
      <p>
        Canada capitulated in September 1760, but the peace was not signed until February 1763. Montcalm's instructions
        for 1759 were to keep a foothold at any cost, since a colony still partly held might be recovered by the
        diplomats. Here the French may try to last that long.
      </p>
    </article>
    <article id="full-campaign" name="Full Campaign" about="full-campaign">
      <p>
        A skirmish in the Pennsylvania woods grew into a war fought from Germany to Bengal and Manila. It ended French
        rule in Canada, and left the Indian nations with no second empire to play against the first. It also left
        Britain with debts, and her attempts to make the colonists share them led to another war twelve years later.
      </p>
    </article>
    <article id="tournament" name="Tournament" about="tournament">
      <p>
        These are the three years of Annus Mirabilis, from the fall of William Henry to the fall of Québec. A draw goes
        to the French because a stalemate in America was all that Versailles asked for: it expected to win the war in
        Germany.
      </p>
    </article>
  </group>
</part>
