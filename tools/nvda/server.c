/* Takes the calls meant for NVDA, and lets stand_in.py answer them.
 *
 * Out, for each call: a struct Call, then its text in UTF-16. In: a struct Answer.
 * With the argument "reports" it also offers the interface of NVDA 2026.3.
 */
#include <string.h>
#include <wchar.h>
#include <windows.h>

#include "controller.h"

struct Call { INT32 kind, text_bytes; };
struct Answer { INT32 status, is_speaking; };

static SRWLOCK pipes = SRWLOCK_INIT;

static struct Answer relay(char kind, const wchar_t *text)
{
    struct Call call = {kind, text ? wcslen(text) * sizeof *text : 0};
    struct Answer answer;
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD done;

    AcquireSRWLockExclusive(&pipes);
    WriteFile(out, &call, sizeof call, &done, NULL);
    if (call.text_bytes)
        WriteFile(out, text, call.text_bytes, &done, NULL);
    if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), &answer, sizeof answer, &done, NULL) || done != sizeof answer)
        ExitProcess(0);
    ReleaseSRWLockExclusive(&pipes);
    return answer;
}

error_status_t on_test(void) { return relay('t', NULL).status; }
error_status_t on_speak(const wchar_t *text) { return relay('s', text).status; }
error_status_t on_cancel(void) { return relay('c', NULL).status; }
error_status_t on_braille(const wchar_t *message) { return relay('b', message).status; }

error_status_t on_is_speaking(boolean *is_speaking)
{
    struct Answer answer = relay('?', NULL);
    *is_speaking = answer.is_speaking;
    return answer.status;
}

void *__RPC_USER MIDL_user_allocate(size_t bytes) { return HeapAlloc(GetProcessHeap(), 0, bytes); }
void __RPC_USER MIDL_user_free(void *memory) { HeapFree(GetProcessHeap(), 0, memory); }

int main(int argc, char **argv)
{
    /* Clients look for NVDA under the number of their session and the name of their desktop. */
    wchar_t name[MAX_PATH];
    DWORD session;
    RPC_STATUS failed;

    ProcessIdToSessionId(GetCurrentProcessId(), &session);
    int length = swprintf(name, MAX_PATH, L"NvdaCtlr.%lu.", session);
    HDESK desktop = GetThreadDesktop(GetCurrentThreadId());
    GetUserObjectInformationW(desktop, UOI_NAME, name + length, (MAX_PATH - length) * sizeof *name, NULL);

    failed = RpcServerUseProtseqEpW(L"ncalrpc", RPC_C_PROTSEQ_MAX_REQS_DEFAULT, name, NULL);
    if (!failed)
        failed = RpcServerRegisterIf(Controller_v1_0_s_ifspec, NULL, NULL);
    if (!failed && argc == 2 && !strcmp(argv[1], "reports"))
        failed = RpcServerRegisterIf(Reporter_v1_0_s_ifspec, NULL, NULL);
    if (!failed)
        failed = RpcServerListen(1, RPC_C_LISTEN_MAX_CALLS_DEFAULT, TRUE);
    if (failed)
        return failed;
    relay('r', NULL); /* ready */
    return RpcMgmtWaitServerListen();
}
