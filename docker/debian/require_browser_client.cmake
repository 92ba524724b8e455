if(NOT CPACK_GOBBLENET_WEB_SITE)
  message(FATAL_ERROR "Packages contain the browser client, and this build has none. Make them with ./run package.")
endif()
