cmake_minimum_required(VERSION 3.25)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE}")
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

project(Sandtable VERSION 0.1.0 LANGUAGES C CXX)

option(SANDTABLE_WINDOW "Build the Qt window" ON)
option(SANDTABLE_TESTS "Build the tests" ON)
option(SANDTABLE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SANDTABLE_WERROR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # false alarms in std::string: GCC bug 105329
endif()

# The build tree is laid out like an installation, so the program finds modules and plugins the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/share/sandtable")
file(CREATE_LINK "${CMAKE_SOURCE_DIR}/modules" "${CMAKE_BINARY_DIR}/share/sandtable/modules" SYMBOLIC)

find_package(PkgConfig REQUIRED)
find_package(Boost REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(libsodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
if(SANDTABLE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Quick QuickControls2 Svg Test)
endif()

add_subdirectory(host)
add_subdirectory(plugins)
if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
