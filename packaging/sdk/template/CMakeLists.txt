cmake_minimum_required(VERSION 3.25)

# The project's name is the plugin's id, which module/module.xml names as its "plugin".
project(mill-ford LANGUAGES CXX)

find_package(Sandtable 0.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
sandtable_add_plugin(${PROJECT_NAME} ${sources})

enable_testing()
file(GLOB scripts CONFIGURE_DEPENDS tests/*.script)
sandtable_add_tests(module ${scripts})
