find_package(benchmark REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Sanitized builds run the same tests on fewer games.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    set(selfplay_games 1000)
    set(meddled_games 60)
    set(previewed_games 6)
    set(kills 200)
    set(computer_effort 0.1)
    set(mutations 400)
    set(window_seconds 1200)
    set(resource_cap "prlimit --as=1073741824 --cpu=10")
else()
    set(selfplay_games 30)
    set(meddled_games 12)
    set(previewed_games 1)
    set(kills 10)
    set(computer_effort 0.02)
    set(mutations 40)
    set(window_seconds 3600)
endif()

# Every entry waits for the disk, so tests that write thousands keep their files in memory.
set(quick_files "TMPDIR=/tmp")
if(IS_DIRECTORY /dev/shm)
    set(quick_files "TMPDIR=/dev/shm")
endif()

add_library(test_support STATIC support/playthrough.cpp support/support.cpp support/vassal_module.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC sandtable::authoring vassal_format GTest::gmock PRIVATE PkgConfig::libzip)

# A plugin in plain C, to keep the contract C; and the same claiming a future version of it, with no entry point, and
# with faults.
foreach(id counting future doorless wayward)
    add_library(${id} MODULE support/counting_plugin.c)
    target_link_libraries(${id} PRIVATE sandtable::sdk)
    target_compile_definitions(${id} PRIVATE CLAIMED_VERSION=$<IF:$<STREQUAL:${id},future>,999,ST_ABI_VERSION>)
    set_target_properties(${id} PROPERTIES PREFIX "" C_STANDARD 99 LIBRARY_OUTPUT_DIRECTORY plugins UNITY_BUILD OFF)
endforeach()
target_compile_definitions(doorless PRIVATE ENTRY_POINT=counting_plugin)
target_compile_definitions(wayward PRIVATE ENTRY_POINT=counting_plugin)
target_sources(wayward PRIVATE support/wayward_plugin.c)
target_compile_definitions(test_support PRIVATE TEST_PLUGIN_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/plugins")
add_dependencies(test_support counting future doorless wayward sandtable
    diplomacy dont-tread-on-me mill-ford montcalm-and-wolfe new-france-1760 vassal wilderness-war)

# The template as it was released: once as a binary of that time would be, and once with today's SDK.
file(ARCHIVE_EXTRACT INPUT "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/sdk-1.zip" DESTINATION sdk-1)
file(GLOB released_sources "${CMAKE_CURRENT_BINARY_DIR}/sdk-1/src/*.cpp")
foreach(sdk released-sdk present-sdk)
    add_library(${sdk} MODULE ${released_sources})
    set_target_properties(${sdk} PROPERTIES PREFIX "" OUTPUT_NAME mill-ford LIBRARY_OUTPUT_DIRECTORY plugins/${sdk}
        CXX_VISIBILITY_PRESET hidden COMPILE_WARNING_AS_ERROR OFF)
endforeach()
target_include_directories(released-sdk PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/sdk-1/include")
target_link_libraries(present-sdk PRIVATE sandtable::sdk)

add_executable(sandtable_tests
    host/app/command_line_test.cpp
    host/authoring/new_module_test.cpp
    host/authoring/workshop_test.cpp
    host/game/contract_test.cpp
    host/game/corrections_test.cpp
    host/game/dice_test.cpp
    host/game/game_file_test.cpp
    host/game/history_test.cpp
    host/game/lessons_test.cpp
    host/game/manual_table_test.cpp
    host/game/overrides_test.cpp
    host/game/printed_charts_test.cpp
    host/game/protocol_test.cpp
    host/game/released_files_test.cpp
    host/game/script_test.cpp
    host/game/session_test.cpp
    host/game/verify_test.cpp
    host/module/board_test.cpp
    host/module/guide_test.cpp
    host/module/loader_test.cpp
    host/module/untrusted_test.cpp
    host/module/variant_test.cpp
    host/table/json_test.cpp
    host/table/secrets_test.cpp
    host/table/table_test.cpp
    plugins/whole_games_test.cpp
    plugins/wilderness-war/bidding_test.cpp
    plugins/wilderness-war/house_rules_test.cpp
    plugins/wilderness-war/statements_test.cpp)
target_link_libraries(sandtable_tests PRIVATE test_support GTest::gmock_main rapidcheck SQLiteCpp PkgConfig::libzip)
add_dependencies(sandtable_tests released-sdk present-sdk)
target_compile_definitions(sandtable_tests PRIVATE
    SELFPLAY_GAMES=${selfplay_games} FIXTURE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    PLUGIN_SOURCES="${PROJECT_SOURCE_DIR}/plugins")
gtest_discover_tests(sandtable_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT "RC_PARAMS=seed=13070994509881314862 max_success=300")

# Each of its cases plays a season twice, with views, so it has fewer than the other properties.
add_executable(hidden_cards_test plugins/wilderness-war/hidden_cards_test.cpp)
target_link_libraries(hidden_cards_test PRIVATE test_support GTest::gmock_main rapidcheck)
math(EXPR hidden_card_cases "${selfplay_games} / 10")
gtest_discover_tests(hidden_cards_test DISCOVERY_MODE PRE_TEST
    PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1757 max_success=${hidden_card_cases}")

add_executable(meddling_test plugins/meddler.cpp plugins/meddling_test.cpp)
target_link_libraries(meddling_test PRIVATE test_support GTest::gmock_main)
target_compile_definitions(meddling_test PRIVATE SAMPLE_GAMES=${meddled_games}
    RARE_DECISIONS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/plugins/wilderness-war/rare-decisions")
gtest_discover_tests(meddling_test DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "${quick_files}")

add_executable(previews_test
    host/game/previews_test.cpp
    plugins/wilderness-war/dice_count.cpp
    plugins/wilderness-war/odds_test.cpp
    plugins/wilderness-war/previews_test.cpp
    plugins/wilderness-war/rolls_test.cpp
    plugins/wilderness-war/routes_test.cpp)
target_link_libraries(previews_test PRIVATE test_support GTest::gmock_main)
target_compile_definitions(previews_test PRIVATE PREVIEWED_GAMES=${previewed_games})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes the result of withField to lie in the value sought, which is a temporary.
    target_compile_options(previews_test PRIVATE -Wno-dangling-reference)
endif()
gtest_discover_tests(previews_test DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_executable(vassal_tests
    host/vassal/files_test.cpp
    host/vassal/format_test.cpp
    host/vassal/published_modules_test.cpp
    plugins/vassal/components_test.cpp
    plugins/vassal/table.cpp
    plugins/vassal/trait_keys_test.cpp
    plugins/vassal/trait_looks_test.cpp
    plugins/vassal/trait_moves_test.cpp
    plugins/vassal/trait_properties_test.cpp)
target_include_directories(vassal_tests PRIVATE "${PROJECT_SOURCE_DIR}/host/vassal/src")
target_link_libraries(vassal_tests PRIVATE test_support GTest::gmock_main)
gtest_discover_tests(vassal_tests DISCOVERY_MODE PRE_TEST)

add_executable(diplomacy_tests
    host/game/orders_test.cpp
    plugins/diplomacy/board.cpp
    plugins/diplomacy/datc_test.cpp
    plugins/diplomacy/maps_test.cpp
    plugins/diplomacy/movement_test.cpp
    plugins/diplomacy/notation_test.cpp
    plugins/diplomacy/properties_test.cpp
    plugins/diplomacy/variant_test.cpp
    plugins/diplomacy/year_test.cpp)
target_link_libraries(diplomacy_tests PRIVATE test_support GTest::gmock_main rapidcheck)
target_compile_definitions(diplomacy_tests PRIVATE
    SELFPLAY_GAMES=${selfplay_games} MAP_TABLES="${CMAKE_CURRENT_SOURCE_DIR}/plugins/diplomacy/maps")
math(EXPR order_cases "${selfplay_games} / 10 + 7")
gtest_discover_tests(diplomacy_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1901 max_success=${order_cases}")

add_executable(restless_client support/restless_client.cpp)
target_link_libraries(restless_client PRIVATE sandtable::net)

add_executable(distance_tests
    host/game/consent_test.cpp
    host/game/instructions_test.cpp
    host/game/scratch_test.cpp
    host/game/turn_files_test.cpp
    host/net/kills_test.cpp
    host/net/room_test.cpp
    host/net/server_test.cpp
    plugins/wilderness-war/by_post_test.cpp)
target_link_libraries(distance_tests PRIVATE test_support sandtable::net)
target_compile_definitions(distance_tests PRIVATE KILLS=${kills} TWIN_GAMES=${previewed_games})
add_dependencies(distance_tests restless_client)
gtest_discover_tests(distance_tests DISCOVERY_MODE PRE_TEST)

add_executable(computer_tests host/game/computer_test.cpp plugins/wilderness-war/computer_test.cpp)
target_link_libraries(computer_tests PRIVATE test_support GTest::gmock_main)
target_compile_definitions(computer_tests PRIVATE COMPUTER_GAMES=${previewed_games} COMPUTER_EFFORT=${computer_effort})
gtest_discover_tests(computer_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_executable(fault_tests
    host/app/bad_plugins_test.cpp host/app/disk_faults_test.cpp host/app/limits_test.cpp host/game/recovery_test.cpp)
target_link_libraries(fault_tests PRIVATE test_support GTest::gmock_main SQLiteCpp)
target_compile_definitions(fault_tests PRIVATE RESOURCE_CAP="${resource_cap}")
gtest_discover_tests(fault_tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(fuzz)

add_executable(tuner tuning/tuner.cpp)
target_link_libraries(tuner PRIVATE sandtable::game)
add_dependencies(tuner wilderness-war)

add_executable(server_benchmark benchmarks/server_benchmark.cpp)
target_link_libraries(server_benchmark PRIVATE test_support sandtable::net)

add_executable(previews_benchmark benchmarks/previews_benchmark.cpp)
target_link_libraries(previews_benchmark PRIVATE test_support benchmark::benchmark)

add_executable(computer_benchmark benchmarks/computer_benchmark.cpp)
target_link_libraries(computer_benchmark PRIVATE test_support benchmark::benchmark)

add_executable(history_benchmark benchmarks/history_benchmark.cpp)
target_link_libraries(history_benchmark PRIVATE test_support benchmark::benchmark)

add_executable(rules_benchmark benchmarks/rules_benchmark.cpp)
target_link_libraries(rules_benchmark PRIVATE test_support benchmark::benchmark)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/plugins" plugins/*.script)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE "\\.script$" "" name "${script}")
    add_test(NAME "${name}" COMMAND sandtable run "${CMAKE_CURRENT_SOURCE_DIR}/plugins/${script}")
    # Keep the user's own modules and plugins out of it.
    set_tests_properties("${name}" PROPERTIES ENVIRONMENT "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-data")
endforeach()

find_program(XMLLINT xmllint REQUIRED)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/modules" "${PROJECT_SOURCE_DIR}/modules/*")
foreach(module IN LISTS modules)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/modules/${module}/*.xml")
    add_test(NAME "schema/${module}" COMMAND "${XMLLINT}" --noout --schema "${PROJECT_SOURCE_DIR}/docs/module.xsd" ${files})
    add_test(NAME "check/${module}" COMMAND sandtable check "${module}")
    set_tests_properties("check/${module}" PROPERTIES
        ENVIRONMENT "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-data" FAIL_REGULAR_EXPRESSION "Warning")
endforeach()

# A plugin built without the sanitizers would not be testing them.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test(NAME sdk/template COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/host/sdk/build-template" "${CMAKE_BINARY_DIR}")
endif()

if(SANDTABLE_WINDOW)
    add_subdirectory(host/ui)
endif()
