#pragma once

#include <array>

namespace sandtable::test {

/// A position on an otherwise empty map of 1757, and the idea that a wargamer would find in it. The computer
/// plays `seat` to the end of the card play; the other side lets every chance go by.
struct SetPosition {
    const char* name;
    const char* seat;
    const char* script;
    const char* wanted;   ///< a regular expression, for "VERB TARGET; " of each action and then the log
    const char* unwanted; ///< the same, or null
};

// Each side's cards are the other's events, good only for their value, unless the idea is a card.
inline constexpr std::array setPositions{
    SetPosition{"take an empty fortress", "british", R"(set turn british
        place card-23 card-24 card-25 card-55 at british-hand
        place card-29 card-30 at french-hand
        place wolfe br-44th br-48th br-35th br-27th at st-jean
        add british stockade at st-jean ile-aux-noix winooski hudson-carry-north hudson-carry-south
        place drucour fr-artois at louisbourg
        place fr-guyenne fr-la-reine at quebec)",
                "move montreal;", nullptr},
    SetPosition{"relieve a siege", "french", R"(
        place card-29 card-43 card-44 at french-hand
        place card-23 card-55 card-56 at british-hand
        add french fort at ticonderoga crown-point
        add british fort at hudson-carry-north hudson-carry-south
        place montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine fr-marin at crown-point
        place fr-languedoc webb br-44th br-new-york-1 br-new-jersey-1 at ticonderoga
        mark fr-languedoc as inside
        add siege level-1 at ticonderoga)",
                "lead montcalm;.*move ticonderoga;", nullptr},
    SetPosition{"decline a hopeless assault", "british", R"(set turn british
        place card-55 card-56 at british-hand
        place card-29 at french-hand
        add french fort at ticonderoga
        add british fort at hudson-carry-north hudson-carry-south
        place montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine webb br-44th br-new-york-1 at ticonderoga
        mark montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine as inside
        add siege level-2 at ticonderoga)",
                ".", "assault ;"},
    SetPosition{"go into winter quarters", "british", R"(set turn british
        set season late
        place card-55 at british-hand
        add british fort at hudson-carry-north hudson-carry-south
        add french fort at ticonderoga
        place montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine at ticonderoga
        place amherst br-44th br-48th br-35th br-27th br-22nd br-40th br-45th at hudson-carry-north)",
                "End of 1757", "attrition strikes the British"},
    SetPosition{"storm a breached fort", "british", R"(set turn british
        place card-23 card-24 at british-hand
        place card-29 card-30 at french-hand
        add french fort at ticonderoga
        add british fort at hudson-carry-north hudson-carry-south
        place fr-marine-detachment-1 wolfe br-44th br-48th br-35th br-27th br-22nd at ticonderoga
        mark fr-marine-detachment-1 as inside
        add siege level-1 at ticonderoga)",
                "assault ;", nullptr},
    SetPosition{"press a siege", "french", R"(
        place card-29 card-30 card-43 at french-hand
        place card-23 card-24 at british-hand
        add french fort at ticonderoga crown-point
        add british fort at hudson-carry-north
        place br-new-york-1 br-new-jersey-1 montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine at hudson-carry-north
        mark br-new-york-1 br-new-jersey-1 as inside
        add siege at hudson-carry-north
        add french stockade at ile-aux-noix)",
                "siege ;", nullptr},
    SetPosition{"capture an undefended stockade", "french", R"(
        place card-43 at french-hand
        set french-held yes
        place card-23 at british-hand
        add french fort at oswego
        add french stockade at cataraqui oswegatchie
        add british stockade at oneida-carry-west
        place rigaud fr-bearn fr-la-sarre at oswego)",
                "move oneida-carry-west;", nullptr},
    SetPosition{"raid an open frontier", "french", R"(
        place card-29 card-30 at french-hand
        place card-23 card-24 at british-hand
        add french fort at ohio-forks
        place fr-shawnee-1 fr-mingo-1 at allegheny-south
        add french allied at logstown mingo-town
        set french-built yes)",
                "The French raid", nullptr},
    SetPosition{"bring in reinforcements", "british", R"(set turn british
        place card-57 at british-hand
        set british-held yes
        place card-29 card-30 at french-hand
        place amherst br-44th br-48th at new-york
        place montcalm fr-bearn fr-la-sarre fr-guyenne at montreal)",
                "event card-57;", nullptr},
    SetPosition{"summon a strong garrison to surrender", "french", R"(
        place card-6 card-29 at french-hand
        place card-23 card-24 at british-hand
        add french fort at ticonderoga crown-point
        add french stockade at ile-aux-noix
        add british fort at hudson-carry-north hudson-carry-south
        place br-44th br-48th br-35th br-27th montcalm fr-bearn fr-la-sarre fr-guyenne at hudson-carry-north
        mark br-44th br-48th br-35th br-27th as inside
        add siege at hudson-carry-north)",
                "respond card-6;", nullptr},
    SetPosition{"spring an ambush", "french", R"(set turn british
        place card-11 card-29 at french-hand
        place card-55 card-23 at british-hand
        add british stockade at gists-station
        place webb br-44th br-48th br-virginia-1 at gists-station
        add french fort at ohio-forks
        place dumas fr-bearn fr-ligneris fr-shawnee-1 fr-mingo-1 fr-huron at ohio-forks
        british activate card-55
        british lead webb
        british add-all
        french decline
        british move ohio-forks
        french done
        french decline)",
                "respond card-11;", nullptr},
    SetPosition{"shelter from an army", "french", R"(set turn british
        place card-29 at french-hand
        place card-55 card-23 at british-hand
        add british fort at hudson-carry-north hudson-carry-south
        place wolfe br-44th br-48th br-35th br-27th br-22nd br-40th at hudson-carry-north
        add french fort at ticonderoga
        place fr-bearn fr-marine-detachment-1 at ticonderoga
        british activate card-55
        british lead wolfe
        british add-all
        french decline
        british move ticonderoga)",
                "shelter", "British fire"},
    SetPosition{"let a stronger force pass", "french", R"(set turn british
        place card-29 at french-hand
        place card-55 card-23 at british-hand
        add british fort at hudson-carry-south
        place wolfe br-44th br-48th br-35th br-27th br-22nd br-40th at hudson-carry-south
        add french fort at ticonderoga
        place rigaud fr-bearn at ticonderoga
        british activate card-55
        british lead wolfe
        british add-all
        french decline
        british move wood-creek)",
                "decline ;", "intercept "},
    SetPosition{"intercept a weaker force", "french", R"(set turn british
        place card-29 at french-hand
        place card-55 card-23 at british-hand
        add british fort at hudson-carry-south
        place webb br-44th br-new-york-1 at hudson-carry-south
        add french fort at ticonderoga
        place montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine fr-marin at ticonderoga
        british activate card-55
        british lead webb
        british add-all
        french decline
        british move wood-creek)",
                "intercept montcalm;", nullptr},
    SetPosition{"avoid a lost battle", "french", R"(set turn british
        place card-29 at french-hand
        place card-55 card-23 at british-hand
        add british fort at hudson-carry-south
        place wolfe br-44th br-48th br-35th br-27th br-22nd br-40th at hudson-carry-south
        add french fort at ticonderoga
        place levis fr-bearn at wood-creek
        british activate card-55
        british lead wolfe
        british add-all
        french decline
        british move wood-creek)",
                "avoid levis;", nullptr},
    SetPosition{"open a supply line to a siege", "british", R"(set turn british
        place card-23 card-24 card-25 card-5 card-55 at british-hand
        place card-29 card-30 at french-hand
        add british fort at wills-creek
        add british stockade at laurel-ridge-south
        place br-virginia-1 at gists-station
        add french fort at ohio-forks
        place fr-marine-detachment-6 forbes br-44th br-48th br-35th br-27th at ohio-forks
        mark fr-marine-detachment-6 as inside
        add siege at ohio-forks)",
                "stockade gists-station;", nullptr},
    SetPosition{"land at Louisbourg", "british", R"(set turn british
        place card-17 card-55 card-23 card-24 card-25 card-26 at british-hand
        place card-29 card-30 at french-hand
        place wolfe monckton br-44th br-48th br-35th br-27th br-22nd br-40th br-45th br-47th at halifax
        place drucour fr-artois fr-bourgogne at louisbourg
        place montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine at montreal
        add french fort at ticonderoga crown-point)",
                "respond card-17;", nullptr},
    SetPosition{"gather before attacking", "british", R"(set turn british
        place card-23 card-24 card-25 card-26 at british-hand
        place card-29 card-30 at french-hand
        add british fort at hudson-carry-north hudson-carry-south
        place bradstreet br-44th br-48th br-rogers at hudson-carry-north
        place amherst br-35th br-27th br-22nd br-40th br-45th br-47th at new-york
        add french fort at ticonderoga crown-point
        place levis fr-bearn fr-la-sarre fr-guyenne fr-la-reine fr-languedoc fr-marin at ticonderoga)",
                "lead amherst;.*move (albany|hudson-carry-[a-z]+);", "move ticonderoga;"},
    SetPosition{"keep a garrison in a captured fortress", "british", R"(set turn british
        place card-23 card-24 card-25 card-26 at british-hand
        place card-29 card-30 at french-hand
        add british captured at quebec
        place wolfe murray br-44th br-48th br-35th br-27th br-22nd br-40th at quebec
        place fr-marine-detachment-1 at montreal)",
                "move montreal;", "The French gain 3 VP"},
    SetPosition{"send Militia against a raid", "british", R"(
        place card-29 card-30 at french-hand
        place card-23 card-24 at british-hand
        add british stockade at augusta
        place br-colonial-militia-1 at southern-militias
        place fr-shawnee-1 at allegheny-south
        add french allied at logstown
        french activate card-29
        french single fr-shawnee-1
        british decline
        french move augusta)",
                "deploy br-colonial-militia-1;", nullptr}};

} // namespace sandtable::test
