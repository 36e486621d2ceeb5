//! The Material Design icons that can be named. `docs/packs.md` lists them for creators.

/// Each icon's name in the icon crate, with its drawing.
type Icons = &'static [(&'static str, &'static icondata_core::IconData)];

macro_rules! icons {
    ($($icon:ident)+) => {
        &[$((stringify!($icon), icondata_mdi::$icon)),+]
    };
}

/// Those of buttons, which a pack's palette does not offer.
static BUTTONS: Icons = icons! {
    MdiAccountPlus MdiBookOpenPageVariant MdiCardAccountDetails MdiCog MdiDownload MdiGavel MdiKeyboard MdiLightbulbOn
    MdiChartBar MdiPause MdiPin MdiSkipNext MdiSkipPrevious MdiStepBackward MdiStepForward MdiWalk
    MdiAlertCircle MdiArrowDown MdiArrowUp MdiBrush MdiChevronRight MdiCodeBraces MdiContentCopy MdiCrosshairsGps
    MdiCursorDefault MdiDelete MdiEraser MdiEyedropper MdiFitToScreen MdiFolderOpen MdiFormatColorFill MdiImage
    MdiLayers MdiMenu MdiMinus MdiPackageVariantClosed MdiPencil MdiPlay MdiPlus MdiRedo MdiRestore MdiRotateRight
    MdiSelect MdiSelectionMarker MdiSwapHorizontal MdiVectorLine MdiVectorRectangle MdiViewGrid MdiWall
    MdiImport MdiShareVariant MdiUpdate MdiVolumeHigh MdiVolumeOff MdiFormatListBulleted
    MdiAccountOff MdiMessageText MdiMapMarker MdiSend MdiTelevision MdiWifiOff MdiDotsHorizontal MdiFullscreen
    MdiPrinter MdiFlipHorizontal MdiLabel MdiCrop MdiExport
};

static ICONS: Icons = icons! {
    MdiAccount MdiAccountCowboyHat MdiAccountGroup MdiAlert MdiAlertOctagram MdiAlien MdiAnchor MdiAnvil MdiArmFlex
    MdiArrowDownBox MdiArrowLeft MdiArrowProjectile MdiAutoFix MdiAxe MdiAxeBattle MdiBagPersonal MdiBandage MdiBarrel MdiBat MdiBed
    MdiBee MdiBell MdiBird MdiBomb MdiBone MdiBookOpenVariant MdiBoomerang MdiBottleTonic MdiBottleTonicPlus
    MdiBottleTonicSkull MdiBottleWine MdiBowArrow MdiBrain MdiBridge MdiBug MdiBullseyeArrow MdiCampfire
    MdiCandelabra MdiCandle MdiCards MdiCart MdiCastle MdiCat MdiChat MdiCheck MdiChessKing MdiChessKnight
    MdiChessQueen MdiChessRook MdiChevronDown MdiChevronUp MdiCircle MdiClose MdiClover MdiCoffin MdiCompass MdiContentSave
    MdiCow MdiCreation MdiCross MdiCrown MdiCrystalBall MdiCubeOutline MdiDiamondStone MdiDiceD10 MdiDiceD12
    MdiDiceD20 MdiDiceD4 MdiDiceD6 MdiDiceD8 MdiDog MdiDoorClosed MdiDoorClosedLock MdiDoorOpen MdiDramaMasks
    MdiEarHearing MdiElectricSwitch MdiEmoticonAngry MdiEmoticonDead MdiEmoticonDevil MdiEye MdiEyeOff MdiFeather
    MdiFence MdiFire MdiFish MdiFlag MdiFlare MdiFlash MdiFlask MdiFoodDrumstick MdiFountain MdiGate MdiGateOpen MdiGestureTap
    MdiGhost MdiGold MdiGrain MdiGraveStone MdiHalloween MdiHammer MdiHandBackRight MdiHandCoin MdiHandExtended
    MdiHeadSync MdiHeart MdiHelp MdiHorse MdiHook MdiHuman MdiJellyfish MdiKey MdiKeyVariant MdiKnife
    MdiKnifeMilitary MdiLadder MdiLamp MdiLeaf MdiLightningBolt MdiLock MdiLockOpen MdiMace MdiMagicStaff MdiMagnify
    MdiMap MdiMeditation MdiMirror MdiMushroom MdiMusic MdiNecklace MdiNinja MdiOctagram MdiOwl MdiPaw MdiPentagram
    MdiPickaxe MdiPig MdiPillar MdiPineTree MdiPirate MdiPotSteam MdiPuzzle MdiReload MdiRing MdiRobot MdiRodent
    MdiRun MdiSack MdiScaleBalance MdiScriptText MdiShield MdiShieldSun MdiShoePrint MdiShovel MdiSkull
    MdiSkullCrossbones MdiSleep MdiSnake MdiSnowflake MdiSpear MdiSpider MdiSpiderWeb MdiSquareRoundedOutline MdiStairs MdiStar
    MdiStarFourPoints MdiSword MdiSwordCross MdiTableFurniture MdiTarget MdiTerrain MdiTimerSand MdiTools MdiTooth
    MdiTorch MdiTreasureChest MdiTreasureChestOutline MdiTree MdiTrophy MdiTurtle MdiUndo MdiWater MdiWaves
    MdiWeatherNight MdiWeatherWindy MdiWhiteBalanceSunny MdiWizardHat
};

/// An icon's SVG paths, within a square of 24, by its name in the set, such as `bow-arrow`.
pub fn icon_paths(name: &str) -> Option<&'static str> {
    let wanted = format!("mdi{}", name.replace('-', ""));
    ICONS.iter().chain(BUTTONS).find(|(known, _)| known.eq_ignore_ascii_case(&wanted)).map(|(_, icon)| icon.data)
}

fn spelt(name: &str) -> String {
    let letters = |letter: char| letter.is_uppercase().then_some('-').into_iter().chain(letter.to_lowercase());
    name.chars().flat_map(letters).skip("-mdi-".len()).collect()
}

/// Every icon's name and paths.
pub fn all_icons() -> impl Iterator<Item = (String, &'static str)> {
    ICONS.iter().chain(BUTTONS).map(|(name, icon)| (spelt(name), icon.data))
}

/// The names of the icons that are offered to packs, such as `bow-arrow`. Those of buttons are left out.
pub fn icon_names() -> impl Iterator<Item = String> {
    ICONS.iter().map(|(name, _)| spelt(name))
}
