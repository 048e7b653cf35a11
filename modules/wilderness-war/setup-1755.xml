<?xml version="1.0" encoding="UTF-8"?>
<!-- The position at the start of 1755. Stacks are listed from the bottom up. -->
<part>
  <setup id="1755">
    <set track="year" value="1755"/>

    <!-- French -->
    <create type="allied" owner="french" at="pays-d-en-haut kahnawake st-francois"/>
    <create type="fort" owner="french" at="crown-point niagara ohio-forks"/>
    <create type="stockade" owner="french" at="ile-aux-noix st-jean oswegatchie cataraqui toronto presqu-ile
           french-creek venango"/>
    <place at="louisbourg" pieces="fr-marine-1 fr-artois fr-bourgogne drucour"/>
    <place at="quebec" pieces="fr-bearn fr-guyenne fr-la-reine fr-languedoc vaudreuil dieskau"/>
    <place at="montreal" pieces="fr-marine-2 fr-repentigny fr-periere fr-caughnawaga-1 fr-abenaki-1 rigaud"/>
    <place at="ile-aux-noix" pieces="fr-marine-detachment-1"/>
    <place at="crown-point" pieces="fr-marine-detachment-2 fr-marin"/>
    <place at="cataraqui" pieces="fr-marine-detachment-3 fr-lery villiers"/>
    <place at="niagara" pieces="fr-marine-detachment-4 fr-joncaire"/>
    <place at="presqu-ile" pieces="fr-marine-detachment-5"/>
    <place at="french-creek" pieces="fr-marine-detachment-6"/>
    <place at="venango" pieces="fr-langlade"/>
    <place at="ohio-forks" pieces="fr-marine-detachment-7 fr-ligneris fr-ottawa fr-potawatomi dumas beaujeu"/>
    <place at="set-aside" pieces="bougainville levis montcalm"/>

    <!-- British -->
    <create type="allied" owner="british" at="canajoharie"/>
    <create type="fort" owner="british" at="hudson-carry-south wills-creek oswego"/>
    <create type="stockade" owner="british" at="oneida-carry-west oneida-carry-east schenectady hoosic charlestown"/>
    <place at="oswego" pieces="br-new-york-1"/>
    <place at="albany" pieces="br-rhode-island br-connecticut-1 br-new-hampshire br-massachusetts-1
           br-massachusetts-2 br-mohawk-1 br-mohawk-2 johnson shirley"/>
    <place at="halifax" pieces="br-47th monckton"/>
    <place at="alexandria" pieces="br-44th br-48th dunbar braddock"/>
    <place at="wills-creek" pieces="br-virginia-1 br-maryland"/>
    <place at="leader-pool" pieces="webb murray loudoun bradstreet abercromby"/>
    <place at="set-aside" pieces="wolfe forbes amherst"/>
  </setup>
</part>
