/* Prism asks Windows which interfaces NVDA offers, and Wine 8 has not implemented that call.
 * The game's process loads this library, which answers in Wine's place.
 */
#include <windows.h>

static RPC_IF_ID controller = {{0xdff50b99, 0xf7fd, 0x4ca7, {0xa8, 0x2c, 0xda, 0xeb, 0x3e, 0x02, 0x52, 0x95}}, 1, 0};
static RPC_IF_ID reporter = {{0x019e4216, 0xa9a1, 0x7540, {0xa2, 0x17, 0xe1, 0xa2, 0xd2, 0x79, 0x30, 0x25}}, 1, 0};
static struct { ULONG count; RPC_IF_ID *ids[2]; } offered = {1, {&controller, &reporter}};

static RPC_STATUS RPC_ENTRY inquire(RPC_BINDING_HANDLE binding, void **vector)
{
    *vector = &offered;
    return RPC_S_OK;
}

static RPC_STATUS RPC_ENTRY release(void **vector)
{
    *vector = NULL;
    return RPC_S_OK;
}

/* Point an entry of rpcrt4's export table at our function, so that libraries loaded later bind to it. */
static BOOL redirect(const char *name, void *ours)
{
    BYTE *base = (BYTE *)LoadLibraryA("rpcrt4.dll");
    IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    IMAGE_EXPORT_DIRECTORY *exports = (void *)(base + headers->OptionalHeader.DataDirectory[0].VirtualAddress);
    DWORD *entries = (void *)(base + exports->AddressOfFunctions), protection;
    BYTE *theirs = (BYTE *)GetProcAddress((HMODULE)base, name);
    ULONG_PTR offset = (BYTE *)ours - base;

    for (DWORD i = 0; i < exports->NumberOfFunctions && offset <= MAXDWORD; i++)
        if (base + entries[i] == theirs && VirtualProtect(&entries[i], sizeof *entries, PAGE_READWRITE, &protection)) {
            entries[i] = offset;
            return VirtualProtect(&entries[i], sizeof *entries, protection, &protection);
        }
    return FALSE;
}

__declspec(dllexport) BOOL offer(BOOL reports)
{
    offered.count = reports ? 2 : 1;
    return redirect("RpcMgmtInqIfIds", inquire) && redirect("RpcIfIdVectorFree", release);
}
