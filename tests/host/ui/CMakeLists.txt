add_executable(window_tests
    authors_test.cpp
    computer_test.cpp
    disputes_test.cpp
    distance_test.cpp
    driver.cpp
    guide_test.cpp
    manual_table_test.cpp
    moving_test.cpp
    opening_test.cpp
    orders_test.cpp
    other_games_test.cpp
    playbook_year_test.cpp
    preferences_test.cpp
    table_test.cpp
    vassal_test.cpp
    window_test.cpp)
target_link_libraries(window_tests PRIVATE test_support sandtable::ui Qt6::Test)
target_compile_definitions(window_tests PRIVATE SCREENSHOT_FOLDER="${CMAKE_BINARY_DIR}/screenshots")
# They are the longest tests, so they start first, side by side, each looking for a display from its own number.
set(display 100)
foreach(backend rhi software)
    math(EXPR display "${display} + 50")
    add_test(NAME "window/${backend}" COMMAND xvfb-run -n ${display} -a -s "-screen 0 1366x768x24" $<TARGET_FILE:window_tests>)
    set_tests_properties("window/${backend}" PROPERTIES
        ENVIRONMENT "QT_QUICK_BACKEND=${backend};QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=1"
        COST 1000
        TIMEOUT ${window_seconds})
endforeach()
# The whole scenario, the season and the two years take minutes on software OpenGL, and once is enough.
set_property(TEST window/rhi APPEND PROPERTY ENVIRONMENT "GTEST_FILTER=-*AWholeScenario*:*PlayASeason*:TwoYears.*")

add_executable(render_test ../app/render_test.cpp ../app/scans_test.cpp)
target_link_libraries(render_test PRIVATE test_support GTest::gmock_main Qt6::Gui)
gtest_discover_tests(render_test DISCOVERY_MODE PRE_TEST)

# For benchmarks/compare-windows.
add_executable(bare_window ../../benchmarks/bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Quick)
add_executable(game_window ../../benchmarks/game_window.cpp)
target_link_libraries(game_window PRIVATE test_support sandtable::ui)
