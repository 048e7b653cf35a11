<?xml version="1.0" encoding="UTF-8"?>
<!-- What Help shows beside the rules and charts. A module need not have this file. -->
<guide>
  <group section="Advice">
    <article id="red-advice" name="For Red" about="red">
      <p>
        Blue moves after you, so a unit in the mill must survive his turn before it counts. Drive the Guards out with
        one attack, and keep another unit fresh to step in.
      </p>
    </article>
    <article id="blue-advice" name="For Blue" about="blue">
      <p>There are only two fords, and a unit that stands in one closes it. Every round that Red spends there is yours.</p>
    </article>
  </group>
</guide>
