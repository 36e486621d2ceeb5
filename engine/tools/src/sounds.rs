//! Decoding packs' sound files. The decoders are in Rust, since the files are strangers'.

use std::io::Cursor;

use delvekit_game::limits::{SOUND_BYTES, SOUND_LENGTH};
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

const FASTEST: u32 = 96_000;

/// A whole sound.
#[derive(Clone, Debug, Default)]
pub struct Clip {
    /// Frames in a second.
    pub rate: u32,
    /// 1 or 2.
    pub channels: usize,
    /// Frame by frame.
    pub samples: Vec<i16>,
}

impl Clip {
    /// Reads Ogg Vorbis, MP3, FLAC or WAV.
    ///
    /// # Errors
    /// Why it cannot be played.
    pub fn decode(bytes: Vec<u8>) -> Result<Clip, String> {
        if bytes.len() as u64 > SOUND_BYTES {
            return Err(format!("it is larger than {} MB", SOUND_BYTES >> 20));
        }
        let unread = |error: Error| format!("it is no sound Ogg Vorbis, MP3, FLAC or WAV file ({error})");
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let probe = symphonia::default::get_probe();
        let mut format =
            probe.probe(&Default::default(), source, Default::default(), Default::default()).map_err(unread)?;
        let track = format.default_track(TrackType::Audio).ok_or("it has no sound in it")?;
        let parameters = track.codec_params.as_ref().and_then(|all| all.audio()).ok_or("it has no sound in it")?;
        let codecs = symphonia::default::get_codecs();
        let mut decoder = codecs.make_audio_decoder(parameters, &Default::default()).map_err(unread)?;
        let (track, mut clip) = (track.id, Clip::default());
        while let Some(packet) = format.next_packet().map_err(unread)? {
            if packet.track_id != track {
                continue;
            }
            let part = decoder.decode(&packet).map_err(unread)?;
            (clip.rate, clip.channels) = (part.spec().rate(), part.spec().channels().count());
            let start = clip.samples.len();
            if !(1..=2).contains(&clip.channels) || !(1..=FASTEST).contains(&clip.rate) {
                return Err("a sound has one or two channels, at up to 96 kHz".into());
            } else if (start / clip.channels) as u64 > SOUND_LENGTH.as_secs() * u64::from(clip.rate) {
                return Err(format!("it is longer than {} seconds", SOUND_LENGTH.as_secs()));
            }
            clip.samples.resize(start + part.samples_interleaved(), 0);
            part.copy_to_slice_interleaved(&mut clip.samples[start..]);
        }
        Some(clip).filter(|clip| !clip.samples.is_empty()).ok_or_else(|| "it has no sound in it".into())
    }

    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels.max(1)
    }
}
