add_executable(sandtable author_commands.cpp commands.cpp main.cpp record_commands.cpp selfplay_command.cpp)
target_link_libraries(sandtable PRIVATE sandtable::authoring sandtable::net CLI11::CLI11)
target_compile_definitions(sandtable PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
# For its declarations alone, in a build with no window.
target_include_directories(sandtable PRIVATE ../ui/include)
if(TARGET sandtable::ui)
    target_link_libraries(sandtable PRIVATE sandtable::ui)
    target_compile_definitions(sandtable PRIVATE SANDTABLE_WINDOW)
endif()
