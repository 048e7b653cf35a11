<?xml version="1.0" encoding="UTF-8"?>
<guide>
  <group section="Playing">
    <article id="giving-orders" name="Giving orders">
      <p name="By clicking">
        Click one of your units, and then where it is to go; or drag it there. For any other order, click the unit and
        choose from the buttons under the map. In winter, click a home centre to build in, or a unit to remove.
      </p>
      <p name="By typing">
        Type or paste into the box of the Orders tab, and press Enter. Put each order on a line, or part them with commas.
        Names may be in full or cut short, in any case. An order that cannot be read stays in the box with the reason,
        and the others are taken.
      </p>
      <p name="The notation">
        A move is "A Par - Bur" or "F MAO - Spa/nc", and a hold "A Par H". Supports are "A Mar S A Par" and
        "A Mar S A Par - Bur". A convoy takes "A Lon - Bel" and "F NTH C A Lon - Bel". A retreat is written as a move, or
        as "Disband A Bur". In winter write "Build F Bre" or "Remove A Pic". "Cancel Par" takes an order back.
      </p>
      <p name="Ready">
        Press Ready when you have finished. You can still change your orders until the last power is ready, and then
        they all take effect (1.1). At a shared screen, Ready covers your orders for the next player.
      </p>
    </article>
    <article id="results" name="Reading the result">
      <p>
        A solid arrow is a move, a broken line a support, and a dotted line a convoy. A red cross marks what failed. The
        Orders tab lists each order with the reason, and a click on a rule's number shows that rule. History shows the
        arrows of any earlier turn.
      </p>
      <p>
        To try orders for every power without touching the game, choose Players, Plan on a scratch copy. It has none of
        the other players' orders.
      </p>
    </article>
    <article id="talking" name="Messages, draws and the referee">
      <p>
        The button beside the chat line chooses who reads a message. Draws are proposed in the Game menu, and need every
        power that is still in play (1.4).
      </p>
      <p>
        The Overrule menu can resolve the orders without waiting, or change what came of one. A click on a power in the
        Orders tab can leave it unplayed (1.5). Players who are apart must all accept such an override, unless it comes
        from a referee whom they have appointed in the Players menu.
      </p>
    </article>
  </group>
</guide>
