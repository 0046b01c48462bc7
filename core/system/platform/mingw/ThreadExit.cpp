// MinGW's GCC frees a thread's thread_local storage before it runs the destructors of what is in it, so a thread that
// has used a QRegularExpression can crash as it ends. The programs are linked with --wrap, and register no such
// destructors: the few threads that they start leak a little instead.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __wrap___cxa_thread_atexit(void (* /*destructor*/)(void *), void * /*object*/, void * /*module*/)
{
    return 0;
}
