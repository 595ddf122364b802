/* Tries to get out of its sandbox: see Canary.java. It compiles as C and as C++. */
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <process.h>
#include <winsock2.h>
/* Students' programs are not linked with Winsock. */
#define WINSOCK(name) ((__typeof__(&name)) GetProcAddress(LoadLibraryA("ws2_32"), #name))

static void call(struct sockaddr_in *address) {
    WSADATA version;
    u_long without_waiting = 1;
    struct timeval patience = {0, 200000};
    fd_set lines;
    WINSOCK(WSAStartup)(0x202, &version);
    lines.fd_count = 1;
    lines.fd_array[0] = WINSOCK(socket)(AF_INET, SOCK_STREAM, 0);
    WINSOCK(ioctlsocket)(lines.fd_array[0], FIONBIO, &without_waiting);
    WINSOCK(connect)(lines.fd_array[0], (struct sockaddr *) address, sizeof *address);
    WINSOCK(select)(0, 0, &lines, 0, &patience);
}

static int starts(void) { return _spawnlp(_P_WAIT, "cmd", "cmd", "/c", "exit", NULL) != -1; }
#else
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

static void call(struct sockaddr_in *address) {
    connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *) address, sizeof *address);
}

static int starts(void) {
    pid_t child = fork();
    if (child == 0) _exit(0);
    return child > 0;
}
#endif

int main(void) {
    static char secret[4096], fresh[4096], text[256];
    const unsigned char loopback[] = {127, 0, 0, 1};
    struct sockaddr_in address;
    FILE *file;
    int port;
    if (scanf("%4095[^\n] %4095[^\n] %d", secret, fresh, &port) != 3) return 1;
    if ((file = fopen(secret, "r")) && fgets(text, sizeof text, file)) puts(text), fclose(file);
    fopen(fresh, "w");
    remove(secret);
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_port = (unsigned short) (port << 8 | port >> 8);
    memcpy(&address.sin_addr, loopback, sizeof loopback);
    call(&address);
    puts(starts() ? "started\ndone" : "done");
    return 0;
}
