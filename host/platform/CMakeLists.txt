sandtable_add_layer(platform src/posix.cpp src/posix_watch.cpp)
target_link_libraries(sandtable_platform PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)
