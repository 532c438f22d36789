package main

import (
	"fmt"
	"net"
	"os"
	"runtime"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/must"
	"muster/resources"
)

func TestOnlyX11NeedsADisplayVariable(t *testing.T) {
	must.Succeed(t, checkDisplay("windows", ""))
	must.Succeed(t, checkDisplay("darwin", ""))
	must.Succeed(t, checkDisplay("linux", "localhost:10.0"))
	must.Tell(t, checkDisplay("linux", ""), "DISPLAY is not set")
}

func TestALocalDisplayMustAnswer(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has abstract sockets")
	}
	// No real display has so high a number.
	number := 1_000_000 + os.Getpid()
	display := fmt.Sprintf(":%d.0", number)
	server, err := net.Listen("unix", fmt.Sprintf("@/tmp/.X11-unix/X%d", number))
	must.Succeed(t, err)
	must.Succeed(t, checkDisplay("linux", display))
	must.Succeed(t, server.Close())
	must.Tell(t, checkDisplay("linux", display), display)
}

func TestThePackagedVersionIsTheProgramsOwn(t *testing.T) {
	var app struct{ Details struct{ Version string } }
	must.Succeed(t, toml.Unmarshal(must.Have(os.ReadFile("../../FyneApp.toml")), &app))
	must.Equal(t, "the version in FyneApp.toml", app.Details.Version, resources.Version)
}
