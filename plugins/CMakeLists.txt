add_subdirectory(mill-ford)
add_subdirectory(wilderness-war)
