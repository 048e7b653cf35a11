add_library(fuzz_targets STATIC seeds.cpp targets.cpp)
target_include_directories(fuzz_targets PRIVATE "${PROJECT_SOURCE_DIR}/host/game/src")
target_link_libraries(fuzz_targets PUBLIC test_support)

add_executable(mutation_test mutation_test.cpp)
target_link_libraries(mutation_test PRIVATE fuzz_targets GTest::gmock_main)
target_compile_definitions(mutation_test PRIVATE MUTATIONS=${mutations} FINDINGS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/findings")
gtest_discover_tests(mutation_test DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ENVIRONMENT "${quick_files}")

# It is always compiled, so that it cannot rot.
add_library(fuzz_driver OBJECT fuzzer.cpp)
target_link_libraries(fuzz_driver PUBLIC fuzz_targets)
if(SANDTABLE_FUZZER)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_driver)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES ENABLE_EXPORTS ON)
endif()
