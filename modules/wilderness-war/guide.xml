<?xml version="1.0" encoding="UTF-8"?>
<!-- Help and the lessons. The examples and the scores come from the game's Playbook; the words are our own. -->
<guide>
  <include file="guide/learning.xml"/>
  <include file="guide/chronology.xml"/>
  <include file="guide/scenarios.xml"/>
  <include file="guide/cards.xml"/>

  <lesson id="monongahela" name="Ambush on the Monongahela" script="lessons/monongahela.script">
    Braddock marches on Fort Duquesne in 1755. Forming a force, a battle in the woods, losses and retreat.
  </lesson>
  <lesson id="shenandoah" name="Raiding the Shenandoah" script="lessons/shenandoah.script">
    War parties strike at Virginia in 1756. Indian allies, stockades, Militia and raids.
  </lesson>
  <lesson id="louisbourg" name="The landing at Louisbourg" script="lessons/louisbourg.script">
    Amherst goes ashore in 1758. Moving by sea, Fieldworks, and how a siege begins.
  </lesson>
  <lesson id="quebec" name="The Plains of Abraham" script="lessons/quebec.script">
    Wolfe meets Montcalm in 1759. A great battle outside a fortress, with Militia and heavy losses.
  </lesson>
  <lesson id="1757" name="The year 1757" script="lessons/1757.script">
    A whole year of Annus Mirabilis, card by card, from the deal to the winter.
  </lesson>
</guide>
