package main

import (
	"fmt"
	"net"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/must"
	"muster/resources"
)

func TestOnlyX11NeedsADisplayVariable(t *testing.T) {
	for _, c := range []struct{ system, display string }{{"windows", ""}, {"darwin", ""}, {"linux", "localhost:10.0"}} {
		if err := checkDisplay(c.system, c.display); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
	if err := checkDisplay("linux", ""); err == nil || !strings.Contains(err.Error(), "musterctl") {
		t.Errorf("with no display: %v", err)
	}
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
	if err := checkDisplay("linux", display); err != nil {
		t.Errorf("while it listens: %v", err)
	}
	must.Succeed(t, server.Close())
	if err := checkDisplay("linux", display); err == nil || !strings.Contains(err.Error(), display) {
		t.Errorf("once it has gone: %v", err)
	}
}

func TestThePackagedVersionIsTheProgramsOwn(t *testing.T) {
	text, err := os.ReadFile("../../FyneApp.toml")
	must.Succeed(t, err)
	var app struct{ Details struct{ Version string } }
	must.Succeed(t, toml.Unmarshal(text, &app))
	if app.Details.Version != resources.Version {
		t.Errorf("FyneApp.toml has %q and resources.Version %q", app.Details.Version, resources.Version)
	}
}
