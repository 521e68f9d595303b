/* version.dll for the checks' Wine. Python loads it as it starts, which is the only way into a built program for
 * tools/nvda/interfaces.c. Its functions are passed on by preload.def. It is never shipped.
 */
#include <string.h>
#include <windows.h>

BOOL offer(BOOL reports);

BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved)
{
    char kind[16] = "";

    if (reason != DLL_PROCESS_ATTACH)
        return TRUE;
    GetEnvironmentVariableA("CHECK_NVDA", kind, sizeof kind);
    return offer(strcmp(kind, "reports") == 0);
}
