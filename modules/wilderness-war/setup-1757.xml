<?xml version="1.0" encoding="UTF-8"?>
<!-- The position at the start of 1757. Stacks are listed from the bottom up. -->
<part>
  <setup id="1757">
    <set track="year" value="1757"/>
    <set track="vp" value="4"/>
    <set track="pitt" value="yes"/>
    <set track="diplomatic-revolution" value="yes"/>
    <place at="not-used" pieces="card-63 card-64 card-65 card-66 card-67 card-68 card-69 card-70"/>

    <!-- French -->
    <create type="allied" owner="french" at="mingo-town logstown pays-d-en-haut mississauga"/>
    <create type="fort" owner="french" at="ticonderoga crown-point niagara ohio-forks"/>
    <create type="stockade" owner="french" at="ile-aux-noix st-jean oswegatchie cataraqui toronto presqu-ile
           french-creek venango"/>
    <place at="louisbourg" pieces="fr-marine-1 fr-artois fr-bourgogne fr-boishebert-acadian drucour"/>
    <place at="quebec" pieces="fr-marine-2 fr-guyenne fr-la-reine levis"/>
    <place at="montreal" pieces="fr-bearn fr-la-sarre fr-repentigny fr-huron fr-potawatomi fr-ojibwa
           fr-mississauga vaudreuil montcalm"/>
    <place at="crown-point" pieces="fr-marine-detachment-1 fr-periere"/>
    <place at="ticonderoga" pieces="fr-languedoc fr-royal-roussillon fr-marin bougainville rigaud"/>
    <place at="cataraqui" pieces="fr-marine-detachment-2 fr-lery villiers"/>
    <place at="niagara" pieces="fr-marine-detachment-3 fr-joncaire"/>
    <place at="presqu-ile" pieces="fr-marine-detachment-4"/>
    <place at="french-creek" pieces="fr-marine-detachment-5"/>
    <place at="venango" pieces="fr-langlade"/>
    <place at="ohio-forks" pieces="fr-marine-detachment-6 fr-marine-detachment-7 fr-ligneris dumas"/>
    <place at="logstown" pieces="fr-shawnee-1"/>
    <place at="mingo-town" pieces="fr-mingo-1"/>
    <place at="not-used" pieces="beaujeu dieskau"/>

    <!-- British -->
    <create type="fort" owner="british" at="hudson-carry-south hudson-carry-north wills-creek shamokin"/>
    <create type="fort" face="unfinished" owner="british" at="winchester shepherds-ferry"/>
    <create type="stockade" owner="british" at="schenectady hoosic charlestown augusta woodstock carlisle
           harriss-ferry lancaster reading easton"/>
    <place at="winchester" pieces="br-virginia-1"/>
    <place at="shepherds-ferry" pieces="br-maryland"/>
    <place at="carlisle" pieces="br-pennsylvania-1"/>
    <place at="shamokin" pieces="br-pennsylvania-2"/>
    <place at="philadelphia" pieces="br-1-60th"/>
    <place at="new-york" pieces="br-22nd br-27th br-35th br-2-60th br-3-60th br-4-60th abercromby loudoun"/>
    <place at="albany" pieces="br-44th br-48th dunbar"/>
    <place at="hudson-carry-south" pieces="br-rogers br-massachusetts-1 br-connecticut-1 br-rhode-island webb"/>
    <place at="hudson-carry-north" pieces="br-new-hampshire br-new-jersey-1"/>
    <place at="schenectady" pieces="br-new-york-1 br-1-42nd johnson"/>
    <place at="halifax" pieces="br-40th br-45th br-47th monckton"/>
    <place at="southern-militias" pieces="br-colonial-militia-1"/>
    <place at="leader-pool" pieces="wolfe murray forbes bradstreet amherst"/>
    <place at="not-used" pieces="shirley braddock"/>
  </setup>
</part>
