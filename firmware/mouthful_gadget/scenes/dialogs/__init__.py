"""Every scene but Home and the games: set-up, the menus, the self-test and two notices."""
