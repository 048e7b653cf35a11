add_subdirectory(dont-tread-on-me)
add_subdirectory(mill-ford)
add_subdirectory(montcalm-and-wolfe)
add_subdirectory(wilderness-war)
