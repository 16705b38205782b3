import socket
from types import SimpleNamespace

import psutil
import pytest

from voicegame.frontends.page.tablets import admission, network
from voicegame.frontends.page.tablets.admission import Admission
from voicegame.problem import ProblemError


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def door(clock):
    return Admission(lambda: clock.now)


def refusal(door, code, address="10.0.0.2"):
    with pytest.raises(ProblemError) as raised:
        door.admit(code, address)
    return raised.value.message


def test_a_code_admits_one_device_to_its_own_place(door):
    codes = door.offer(["sam", "emma"])
    assert door.offer(["sam", "emma"]) == codes
    device = door.admit(codes["emma"], "10.0.0.2")
    assert (device.place, door.device_of(device.token)) == ("emma", device)
    assert refusal(door, codes["emma"], "10.0.0.3") == "tablets-wrong-code"
    assert door.offer(["sam", "emma"]) == {"sam": codes["sam"]}
    assert [door.device_of(token) for token in ("", "é\udcff", codes["emma"])] == [None] * 3


def test_an_unused_code_expires_and_is_replaced(door, clock):
    old = door.offer(["sam"])["sam"]
    clock.now = admission.CODE_SECONDS
    assert refusal(door, old) == "tablets-wrong-code"
    assert door.admit(door.offer(["sam"])["sam"], "10.0.0.2").place == "sam"


def test_a_code_stops_working_when_its_child_leaves_the_table(door):
    code = door.offer(["sam"])["sam"]
    door.offer(["emma"])
    assert refusal(door, code) == "tablets-wrong-code"


def test_wrong_codes_hold_up_their_address_for_a_minute_and_no_other(door, clock):
    codes = door.offer(["sam", "emma"])
    for _ in range(admission.MOST_WRONG_CODES):
        assert refusal(door, "") == "tablets-wrong-code"
    assert refusal(door, codes["sam"]) == "tablets-too-many-tries"
    assert door.admit(codes["emma"], "10.0.0.3").place == "emma"
    clock.now = 60
    assert door.admit(codes["sam"], "10.0.0.2").place == "sam"


def test_wrong_codes_from_many_addresses_count_together(door):
    code = door.offer(["sam"])["sam"]
    for each in range(admission.MOST_WRONG_CODES_IN_ALL):
        assert refusal(door, "x", f"10.0.1.{each}") == "tablets-wrong-code"
    assert refusal(door, code) == "tablets-too-many-tries"


def test_no_more_codes_are_given_than_devices_can_join(door):
    codes = door.offer([str(place) for place in range(admission.MOST_DEVICES + 3)])
    for code in codes.values():
        door.admit(code, "10.0.0.2")
    assert (len(door.devices), door.offer(["one more"])) == (admission.MOST_DEVICES, {})


def test_only_private_addresses_are_used_and_a_real_network_comes_first(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "Ethernet 2": "169.254.3.4",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
        "VirtualBox Host-Only Network": "192.168.56.1",
        "campus": "93.184.216.34",
        "tailscale0": "100.64.0.7",
        "unplugged": "192.168.0.9",
        "Wi-Fi": "10.2.0.15",
    }
    ipv6 = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    found = {
        name: [ipv6, SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert list(network.local_addresses().values()) == [
        "Wi-Fi",
        "docker0",
        "vEthernet (WSL)",
        "VirtualBox Host-Only Network",
        "Ethernet 2",
    ]


def test_a_second_copy_of_the_game_takes_the_next_port(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as first:
        monkeypatch.setattr(network, "PORTS", [first.getsockname()[1], 0])
        with network.listen_at("127.0.0.1") as second:
            assert second.getsockname() != first.getsockname()
