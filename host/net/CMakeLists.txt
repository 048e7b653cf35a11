sandtable_add_layer(net
    include/net/client.hpp
    src/background_server.cpp
    src/certificate.cpp
    src/client.cpp
    src/hall.cpp
    src/hosting.cpp
    src/link.cpp
    src/peer.cpp
    src/room.cpp
    src/serve.cpp
    src/server.cpp)
set_target_properties(sandtable_net PROPERTIES AUTOMOC ON)
target_link_libraries(sandtable_net PUBLIC sandtable::game Qt6::WebSockets
    PRIVATE sandtable::threading Boost::headers OpenSSL::Crypto)
